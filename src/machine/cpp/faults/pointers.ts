/** A pointer that leads to nothing: it is null, or what it pointed to has ended. */
import { demangle } from "../debug/demangle.ts";
import { isSelf } from "../debug/expression-tree.ts";
import type { Origin } from "../vm/blocks.ts";
import type { Pointer } from "../vm/host.ts";
import type { Reason } from "../vm/trap.ts";
import { explainOverrun } from "./bounds.ts";
import { routeTo, type Scene } from "./scene.ts";
import { CRASH, capitalised, code, withGcc, type Explanation } from "./words.ts";

/** A null pointer plus an index or a field's offset lands below this. */
const NULL_PAGES = 2 ** 24;
const MAY_SEEM_RIGHT = withGcc("seem to work at first, and later give a wrong number or crash");

/** "`p->next`", and "`p`" if that is the pointer that leads there. */
function subjectsOf(
  scene: Scene,
  block: number,
): { place?: string; route?: string; isMember: boolean } {
  const place = scene.placeIn(block);
  const route = routeTo(place);
  const isMember = route !== undefined && isSelf({ kind: "dereference", base: route });
  return {
    place: scene.quote(place),
    route: route === place ? undefined : scene.quote(route),
    isMember,
  };
}

function explainNull(scene: Scene, { address }: Pointer): Explanation {
  const { place, route, isMember } = subjectsOf(scene, 0);
  if (Math.abs(address) >= NULL_PAGES) {
    const message = `${route ?? "This pointer"} does not hold the address of any variable or block. ${CRASH}`;
    return { kind: "out-of-bounds", message };
  }
  let sentence = "This line dereferences a null pointer, which points to nothing.";
  if (isMember)
    sentence =
      "This member function was called through a null pointer, so there is no object for it to use.";
  else if (route)
    sentence = `${route} is a null pointer: it points to nothing, so it cannot be dereferenced.`;
  else if (place) sentence = `${place} is a reference that was made from a null pointer.`;
  return { kind: "null", message: `${sentence} ${CRASH}` };
}

function explainFreed(scene: Scene, block: number, verb: string, origin?: Origin): Explanation {
  const { place, route, isMember } = subjectsOf(scene, block);
  const heap = origin?.kind === "heap" ? origin : undefined;
  const [freed, made] = [scene.lineOf(heap?.freedAt), scene.lineOf(heap?.site)];
  const act = `This line ${verb} ${place ?? "memory"} after it was freed${freed ? ` on ${freed}` : ""}.`;
  let cause = `${route && !isMember ? route : "The pointer"} still holds the old address: it is a dangling pointer.${made ? ` The block was allocated on ${made}.` : ""}`;
  if (heap?.isOwn === false) {
    cause =
      "That memory was a container's or a smart pointer's. When a `vector` or a `string` grows, its elements move, so references, pointers and iterators to them dangle. They do too when an element or its owner is removed.";
  }
  return { kind: "use-after-free", message: `${act} ${cause} ${MAY_SEEM_RIGHT}` };
}

function explainEnded(scene: Scene, block: number, origin?: Origin): Explanation {
  const { place, route } = subjectsOf(scene, block);
  const local = origin?.kind === "local" ? origin : undefined;
  const subject = route
    ? `${route} is a dangling pointer. It points to`
    : `${place ?? "This"} is a dangling reference. It refers to`;
  const owner = local?.routine.info?.name;
  const isRunning = local?.routine === scene.site?.routine;
  let target = "a local variable that has ended";
  if (local && !local.variable)
    target = "a temporary value, which ended with the statement that made it";
  else if (local?.variable && isRunning)
    target = `${code(local.variable.name)}, which ended at the closing brace of its block`;
  else if (local?.variable && owner)
    target = `${code(local.variable.name)}, a local variable of ${code(owner)}, which has returned`;
  return { kind: "dangling", message: `${subject} ${target}. ${MAY_SEEM_RIGHT}` };
}

function explainCause(scene: Scene, reason: Reason & { is: "access" }): Explanation {
  const { pointer, length, isWrite } = reason;
  const { memory, program } = scene.process;
  const { block, address } = pointer;
  const origin = memory.blocks.originOf(block);
  if (block === 0) return explainNull(scene, pointer);
  if (!memory.blocks.isAlive(block)) {
    const isLocal = origin ? origin.kind === "local" : address < memory.heapStart;
    return isLocal
      ? explainEnded(scene, block, origin)
      : explainFreed(scene, block, isWrite ? "writes to" : "reads", origin);
  }
  const global = program.link.globalAt(origin?.kind === "global" ? block : 0)?.definition;
  if (global && !global.initial) {
    return { kind: "unsupported", message: `${code(demangle(global.name))} cannot be used here.` };
  }
  if (!memory.canReach(block, address, length)) return explainOverrun(scene, reason);
  const name = scene.variableOf(block)?.name;
  const what = name
    ? `${code(name)}, which is \`const\``
    : "a string literal, which is read-only. Copy it into an array first";
  return { kind: "exception", message: capitalised(`this line changes ${what}. ${CRASH}`) };
}

export function explainAccess(scene: Scene, reason: Reason & { is: "access" }): Explanation {
  const address = Number(scene.process.memory.addressOf(reason.pointer));
  return { ...explainCause(scene, reason), address };
}
