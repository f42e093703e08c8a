/** Blocks that are freed wrongly, or never. */
import type { Position } from "../../../trace/state.ts";
import { RELEASED_BY } from "../vm/allocation.ts";
import type { Origin } from "../vm/blocks.ts";
import type { Process } from "../vm/process.ts";
import type { Reason } from "../vm/trap.ts";
import { lineOf, type Scene } from "./scene.ts";
import { code, count, grouped, withGcc, type Explanation } from "./words.ts";

type Allocation = Origin & { kind: "heap" };

const ABORTS = withGcc('end the program with a message such as "invalid pointer"');

function explainSecondFree(scene: Scene, origin: Allocation | undefined): Explanation {
  const [freed, made] = [scene.lineOf(origin?.freedAt), scene.lineOf(origin?.site)];
  // A `delete` is checked some instructions before the one that frees, so their places are compared.
  const [first, second] = [origin?.freedAt, scene.site];
  const isSameLine =
    first !== undefined &&
    first.routine === second?.routine &&
    first.location?.line === second.location?.line &&
    first.location?.column === second.location?.column;
  const isCopied = isSameLine && scene.site?.routine.info?.name.startsWith("~");
  const sentences = [
    `This block was already freed${isSameLine ? ", the last time that this line ran" : freed ? ` on ${freed}` : ""}.`,
    made && `It was allocated on ${made}, and each block must be freed exactly once.`,
    isCopied &&
      "Two objects hold the same pointer, as they do after a shallow copy. A class with this destructor needs a copy constructor and an `operator=` too.",
    withGcc('end the program with "double free detected"'),
  ];
  return { kind: "double-free", message: sentences.filter(Boolean).join(" ") };
}

function wrongness(
  scene: Scene,
  { pointer, by, size }: Reason & { is: "delete" },
  origin?: Origin,
): string {
  const { blocks } = scene.process.memory;
  if (origin?.kind !== "heap") {
    const name = scene.variableOf(pointer.block)?.name;
    const source = by === "free" ? "`malloc`" : "`new`";
    return `This pointer ${name ? `points to the variable ${code(name)}, which` : "holds an address that"} did not come from ${source}, so it must not be given to ${code(by)}. ${ABORTS}`;
  }
  const made = scene.lineOf(origin.site) ?? "a line of the caller";
  if (!origin.isOwn && RELEASED_BY[origin.by] !== by) {
    return `This memory belongs to a container or a smart pointer, which frees it by itself. ${ABORTS}`;
  }
  if (RELEASED_BY[origin.by] !== by) {
    return `This block was made by ${code(origin.by)} on ${made}, so it must be freed with ${code(RELEASED_BY[origin.by])}, not ${code(by)}. ${withGcc("seem to work for numbers, and crash for strings or other objects")}`;
  }
  if (size !== undefined && size < blocks.sizeOf(pointer.block) && by === "delete") {
    return `The object made on ${made} is of a derived class, but it is deleted through a pointer to its base class, whose destructor is not \`virtual\`. ${withGcc("run only the base class's destructor")}`;
  }
  return `This pointer is no longer at the start of the block that was allocated on ${made}. Give ${code(by)} the address that ${code(origin.by)} returned. ${ABORTS}`;
}

export function explainDelete(scene: Scene, reason: Reason & { is: "delete" }): Explanation {
  const { memory } = scene.process;
  const { block, address } = reason.pointer;
  const origin = memory.blocks.originOf(block);
  const isOnHeap = origin ? origin.kind === "heap" : block !== 0 && address >= memory.heapStart;
  if (isOnHeap && !memory.blocks.isAlive(block)) {
    return explainSecondFree(scene, origin?.kind === "heap" ? origin : undefined);
  }
  return { kind: "bad-delete", message: wrongness(scene, reason, origin) };
}

function describeAllocation(
  { memory, program }: Process,
  block: number,
  { by, site }: Allocation,
): string {
  const node = site?.instruction.allocatedType;
  const type = node === undefined ? undefined : program.types.of(site?.routine.module.node(node));
  const size = memory.blocks.sizeOf(block);
  if (!type?.size || by === "malloc") return `block of ${count(size, "byte")}`;
  return by === "new"
    ? code(type.name)
    : `array of ${grouped(Math.floor(size / type.size))} ${code(type.name)}`;
}

/** `others` more were allocated on the same line. */
export function explainLeak(
  process: Process,
  block: number,
  others: number,
  lostAt?: Position,
): string {
  const origin = process.memory.blocks.originOf(block);
  if (origin?.kind !== "heap") return "This block was never freed.";
  const more =
    others > 0
      ? ` Nor ${others === 1 ? "was 1 other" : `were ${grouped(others)} others`} from this line.`
      : "";
  const loss = lostAt
    ? ` The last pointer to ${others > 0 ? "one of them" : "it"} was lost on ${lineOf(lostAt, origin.site?.location)}.`
    : "";
  if (!origin.isOwn) {
    return `The memory that this line allocated was never freed, which is a memory leak.${more}${loss} Its owner was never destroyed, as when two \`shared_ptr\`s point to each other.`;
  }
  const what = describeAllocation(process, block, origin);
  return `The ${what} allocated here was never freed with ${code(RELEASED_BY[origin.by])}, which is a memory leak.${more}${loss} With g++ nothing would tell you.`;
}
