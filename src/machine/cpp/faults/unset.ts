import { isKnown, targetOf, type Expression } from "../debug/expression-tree.ts";
import { allFields } from "../debug/members.ts";
import { routeTo, type Scene } from "./scene.ts";
import { CRASH_OR_DAMAGE, code, withGcc, type Explanation } from "./words.ts";

/** The unset value that the line uses, or that a library function found behind an argument. */
function culpritOf(scene: Scene): Expression | undefined {
  const { instruction, expressions, process } = scene;
  const operand = instruction?.operands.find(
    (each) => each.kind === "local" && scene.valueOf(each) === undefined,
  );
  const direct = operand && expressions?.value(operand);
  if (direct && isKnown(direct)) return direct;
  const { lastUnset } = process.memory;
  if (!lastUnset) return undefined;
  const passed = scene.argumentIn(lastUnset.block)?.isReference
    ? scene.placeIn(lastUnset.block)
    : undefined;
  const isWhole = passed?.type?.kind === "number" || passed?.type?.kind === "pointer";
  return isWhole ? passed : (scene.memberAt(lastUnset) ?? passed);
}

/** Advice from the history of the place that was read, which says more than its name does. */
function adviceFromPlace(scene: Scene, culprit: Expression | undefined): string | undefined {
  const { memory, unread } = scene.process;
  if (!memory.lastUnset) return undefined;
  const { block, address } = memory.lastUnset;
  const read = unread.get(address);
  if (read?.block === block)
    return `The read on ${scene.lineOf(read.site) ?? "an earlier line"} put nothing in it, because ${read.cause}. Test the stream before you use what it reads.`;
  const origin = memory.blocks.originOf(block);
  if (origin?.kind !== "heap" || origin.by !== "malloc") return undefined;
  return culprit?.type?.kind === "record"
    ? "`malloc` runs no constructor, so make an object with `new`."
    : "`malloc` does not fill the memory that it gives.";
}

function adviceFor(scene: Scene, culprit: Expression | undefined): string {
  if (culprit?.kind === "call") return "The function returned a variable that was never set.";
  if (culprit?.kind === "variable" && culprit.node.number("arg") > 0) {
    return "The caller passed a variable that was never set.";
  }
  if (culprit?.kind === "field")
    return "A member has no value until a constructor or an assignment gives it one.";
  if (culprit?.kind !== "subscript") {
    return routeTo(culprit) === culprit
      ? "A local variable does not start at 0: give it a value where it is declared."
      : "`new` does not fill the memory that it gives.";
  }
  const isText = culprit.type?.kind === "number" && culprit.type.encoding === "char";
  return isText &&
    scene.instruction?.opcode === "call" &&
    scene.instruction.operands.every((each) => scene.valueOf(each) !== undefined)
    ? "A C string must end with `'\\0'`, or whatever reads it carries on past its last character."
    : "An array's elements do not start at 0 unless you ask, as with `= {}` or `new int[n]()`.";
}

/** Walking a list copies a last link that was never set, which is no fault until the copy is used. */
function adviceForLink({ kind, type }: Expression): string {
  const node = kind === "variable" ? targetOf(type) : undefined;
  const link = allFields(node).find(
    (field) => field.type.kind === "pointer" && field.type.target.name === node?.name,
  );
  return link
    ? ` If it was copied from a node's ${code(link.name)}, set that to \`nullptr\` when the node is made.`
    : "";
}

export function explainUnset(scene: Scene): Explanation {
  const culprit = culpritOf(scene);
  const subject = scene.quote(culprit);
  const opening = subject
    ? `${subject} is uninitialised: it is used here before it has been given a value.`
    : "This line uses an uninitialised value: one that has never been set.";
  const closing =
    culprit?.type?.kind === "pointer"
      ? `It does not point anywhere yet.${adviceForLink(culprit)} ${CRASH_OR_DAMAGE}`
      : `${adviceFromPlace(scene, culprit) ?? adviceFor(scene, culprit)} ${withGcc("use whatever was left in that memory, which can differ from run to run")}`;
  return { kind: "uninitialized", message: `${opening} ${closing}` };
}
