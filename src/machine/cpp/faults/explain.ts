/** Puts the reason why a run stopped into words. */
import { STACK_BYTES } from "../vm/memory.ts";
import { demangle } from "../debug/demangle.ts";
import { describeLimit } from "../../limits.ts";
import type { Process } from "../vm/process.ts";
import type { Reason } from "../vm/trap.ts";
import { explainArithmetic } from "./arithmetic.ts";
import { explainCString, explainContainerIndex, explainIndex, explainSpare } from "./bounds.ts";
import { explainDelete } from "./deletes.ts";
import { explainAccess } from "./pointers.ts";
import { Scene } from "./scene.ts";
import { explainUnset } from "./unset.ts";
import { CRASH, code, withGcc, type Explanation } from "./words.ts";

export type Fault = Exclude<Reason, { is: "limit" | "waiting" }>;

/** More of an exception's text than this would bury the advice. */
const LONGEST_WHAT = 300;

function explainEnd({ process }: Scene): Explanation {
  const { info, isOwn } = process.stack.top.routine;
  if (!isOwn || !info) {
    return { kind: "exception", message: `This call reached code that should never run. ${CRASH}` };
  }
  const name = info.name === "operator()" ? "This function" : code(info.name);
  return {
    kind: "no-return",
    message: `${name} has reached its end without a \`return\`, but it must return ${code(info.signature()[0].name)}. Every path through it needs one. ${withGcc("give a meaningless value, or crash")}`,
  };
}

function explainUncaught({ type, what }: Reason & { is: "uncaught" }): Explanation {
  const text = what && (what.length > LONGEST_WHAT ? `${what.slice(0, LONGEST_WHAT)}…` : what);
  const says = text ? ` It says: ${text.replaceAll("`", "ˋ").replace(/[.\s]*$/, ".")}` : "";
  return {
    kind: "exception",
    message: `An exception of type ${code(type)} was thrown, and nothing caught it.${says} With g++ the program would end with "terminate called".`,
  };
}

/** A runaway recursion with large frames fills the stack before it is very deep. */
function explainStack({ process }: Scene, size: number): Explanation {
  if (size < STACK_BYTES / 64) return describeLimit("stack", process.limits);
  return {
    kind: "memory",
    message: `This is a stack overflow: local variables need more than the ${STACK_BYTES / 2 ** 20} MB that the stack has. Use a \`vector\` or \`new\` for an array this large. ${CRASH}`,
  };
}

export function explain(process: Process, fault: Fault): Explanation {
  const scene = new Scene(process);
  switch (fault.is) {
    case "said":
      return { kind: fault.kind, message: fault.message };
    case "access":
      return explainAccess(scene, fault);
    case "index":
      return explainIndex(scene, fault);
    case "container-index":
      return explainContainerIndex(scene, fault);
    case "c-string":
      return explainCString(scene, fault);
    case "spare":
      return explainSpare(scene, fault);
    case "unset":
      return explainUnset(scene);
    case "delete":
      return explainDelete(scene, fault);
    case "unreachable":
      return explainEnd(scene);
    case "uncaught":
      return explainUncaught(fault);
    case "stack":
      return explainStack(scene, fault.size);
    case "call":
      return {
        kind: "null",
        message: `This line calls a function through a pointer that ${fault.pointer.address === 0 ? "is null" : "does not point to one"}. ${CRASH}`,
      };
    case "unsupported":
      return {
        kind: "unsupported",
        message: `${code(demangle(fault.name))} cannot be run here. The program may still be right, and g++ can run it.`,
      };
    default:
      return explainArithmetic(scene, fault);
  }
}
