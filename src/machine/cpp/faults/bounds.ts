/** An index, or a pointer, outside its array. */
import type { Expression } from "../debug/expression-tree.ts";
import type { CppType } from "../debug/types.ts";
import { assignmentAfter } from "../vm/assignments.ts";
import { offsetBy, type Pointer } from "../vm/host.ts";
import type { Reason } from "../vm/trap.ts";
import { routeTo, type Scene } from "./scene.ts";
import {
  CRASH_OR_DAMAGE,
  CRASH_OR_WRONG,
  capitalised,
  code,
  count,
  extent,
  grouped,
  withGcc,
  type Explanation,
} from "./words.ts";

type Of<Kind> = Reason & { is: Kind };

const ROOM_FOR_ZERO =
  "A C string ends with `'\\0'`, so it needs room for one more character than it shows.";

const outOfBounds = (...sentences: (string | false | undefined)[]): Explanation => ({
  kind: "out-of-bounds",
  message: sentences.filter(Boolean).join(" "),
});

const effectOf = ({ site }: Scene): string =>
  site && assignmentAfter(site) ? CRASH_OR_DAMAGE : CRASH_OR_WRONG;

/** A subscript of an array whose length is part of its type. */
export function explainIndex(scene: Scene, { index, length }: Of<"index">): Explanation {
  const { instruction, expressions } = scene;
  const { name = "", operands = [], elementType } = instruction ?? {};
  const place = operands[0] && expressions?.place({ kind: "local", name, type: operands[0].type });
  const array = place?.kind === "subscript" ? place.base : undefined;
  const [isRow, hasRows] = [array?.kind === "subscript", place?.type?.kind === "array"];
  const subject = scene.quote(place) ?? `The index ${index}`;
  const holder = `${isRow && !hasRows ? "the row " : ""}${scene.quote(array) ?? "the array"}`;
  const effect =
    isRow && index >= length
      ? "With g++ this would probably land in the next row, with no sign of a mistake."
      : effectOf(scene);
  const explanation = outOfBounds(
    `${subject} is out of bounds: ${holder} has ${extent(length, hasRows ? "row" : "element")}.`,
    effect,
  );
  const start = operands[0] && (scene.valueOf(operands[0]) as Pointer | undefined);
  if (!start || elementType?.kind !== "array") return explanation;
  const reached = offsetBy(start, Number(index) * elementType.element.size);
  return { ...explanation, address: Number(scene.process.memory.addressOf(reached)) };
}

export function explainContainerIndex(scene: Scene, reason: Of<"container-index">): Explanation {
  const { what, container, size } = reason;
  const index = BigInt.asIntN(64, reason.index);
  const { instruction, expressions } = scene;
  const call = scene.argumentIn(container.block) && instruction && expressions?.call(instruction);
  const place = call?.kind === "subscript" ? call : undefined;
  const holder = scene.quote(place?.base) ?? `the ${code(what)}`;
  const noun = what.startsWith("string") ? "character" : "element";
  const grows = index === size && what !== "array" && what !== "string_view";
  return outOfBounds(
    `${scene.quote(place) ?? `The index ${index}`} is out of bounds: ${holder} has ${extent(Number(size), noun)}.`,
    grows && "`[]` never adds an element, but `push_back` does.",
    size === 0n &&
      index === -1n &&
      "An empty container has no last element, so test `empty()` before you use `size() - 1`.",
    index === size && what === "string"
      ? "With g++ this would overwrite the `'\\0'` after the text, and the string would not grow."
      : effectOf(scene),
  );
}

export function explainSpare(scene: Scene, { pointer, isWrite }: Of<"spare">): Explanation {
  const subject = scene.quote(scene.placeIn(pointer.block));
  if (isWrite)
    return outOfBounds(
      `${(scene.isDirect && subject) || "This line"} writes past the last element of a \`vector\`, in the room that it keeps for more.`,
      "`end()` is one past the last element, and `reserve` adds none. `push_back` and `resize` do.",
      "With g++ the value would probably be lost, as the `vector` does not grow.",
    );
  return outOfBounds(
    `${subject ?? "This line"} reads past the last element of a \`vector\`, in the room that it keeps for more.`,
    "`end()` is one past the last element, and an element that was removed is gone.",
    "With g++ this would probably give an old value, or a wrong one.",
  );
}

export function explainCString(scene: Scene, { array, needs }: Of<"c-string">): Explanation {
  const holder = `${scene.quote(array.place) ?? "the array"}, which has ${count(array.length, "character")}`;
  if (needs === undefined)
    return outOfBounds(
      `This call reads past the end of ${holder}, and none of them is \`'\\0'\`.`,
      ROOM_FOR_ZERO,
      withGcc("take what lies next to it, such as another field or row, as more text"),
    );
  return outOfBounds(
    `This call writes past the end of ${holder}. It needs ${grouped(needs)}.`,
    ROOM_FOR_ZERO,
    withGcc("overwrite what lies next to it, such as another field or row"),
  );
}

function innermost(type: CppType, size: number): CppType {
  return type.kind === "array" && type.size > size ? innermost(type.element, size) : type;
}

/** The element that a place lies in, if it is reached through a pointer. */
function elementOf(place: Expression | undefined): Expression | undefined {
  if (place?.kind === "field") return elementOf(place.base);
  const isInner =
    place?.kind === "subscript" &&
    place.base.type?.kind === "array" &&
    place.base.kind !== "variable";
  return isInner ? elementOf(place.base) : place;
}

/** How to speak of a block, and the type of its elements if it has a known one. */
function describeBlock(
  scene: Scene,
  block: number,
): { name: string; type?: CppType; isSingle: boolean } {
  const { memory, program } = scene.process;
  const [origin, variable] = [memory.blocks.originOf(block), scene.variableOf(block)];
  if (variable) {
    const { name, type } = variable;
    return {
      name: code(name),
      type: type.kind === "array" ? type.element : type,
      isSingle: type.kind !== "array",
    };
  }
  const symbol = program.link.globalAt(origin?.kind === "global" ? block : 0)?.definition.name;
  if (symbol?.startsWith(".str")) return { name: "the string literal", isSingle: false };
  if (origin?.kind !== "heap") return { name: "what it points to", isSingle: false };
  if (!origin.isOwn) return { name: "the container", isSingle: false };
  const isSingle = origin.by === "new";
  // Only the arguments of a requested call were made by no line.
  if (!origin.site) return { name: `the ${isSingle ? "object" : "array"} passed in`, isSingle };
  const { routine, instruction } = origin.site;
  const node = instruction?.allocatedType;
  return {
    name: `the block from ${code(origin.by)} on ${scene.lineOf(origin.site) ?? "another line"}`,
    type: node === undefined ? undefined : program.types.of(routine?.module.node(node)),
    isSingle,
  };
}

/** An access that starts in a living block's pointer, but does not stay inside the block. */
export function explainOverrun(
  scene: Scene,
  { pointer, length, isWrite }: Of<"access">,
): Explanation {
  const { blocks } = scene.process.memory;
  const [size, offset] = [
    blocks.sizeOf(pointer.block),
    pointer.address - blocks.startOf(pointer.block),
  ];
  const place = scene.placeIn(pointer.block);
  const block = describeBlock(scene, pointer.block);
  const effect = isWrite ? CRASH_OR_DAMAGE : CRASH_OR_WRONG;
  const element = elementOf(place);
  const stride = element?.type?.size || (scene.isDirect && Math.min(length, size)) || 1;
  const type = block.type?.size ? innermost(block.type, stride) : element?.type;

  const isAccess =
    scene.instruction?.opcode !== "call" || scene.argumentIn(pointer.block)?.isReference;
  const subject = isAccess ? scene.quote(element) : undefined;
  if (block.isSingle && subject && element?.kind === "subscript") {
    const isNew = blocks.originOf(pointer.block)?.kind === "heap";
    return outOfBounds(
      `${subject} is out of bounds: ${scene.quote(routeTo(place)) ?? "the pointer"} points to a single ${code(type?.name ?? "value")}, not to an array.`,
      isNew && "An array is made with square brackets, as in `new int[5]`.",
      effect,
    );
  }
  // An array of objects starts with its length, which is no element.
  const elements = Math.floor(size / (type?.size || stride));
  const noun = type?.kind === "array" ? "row" : "element";
  if (subject)
    return outOfBounds(
      `${subject} is out of bounds: ${block.name} has ${extent(elements, noun)}.`,
      effect,
    );

  const isText = type?.kind === "number" && type.encoding === "char";
  const side = offset < 0 ? "before the start" : "past the end";
  const actor = scene.instruction?.opcode === "call" ? "call" : "line";
  return outOfBounds(
    capitalised(
      `this ${actor} ${isWrite ? "writes" : "reads"} ${side} of ${block.name}, which has ${type ? count(elements, isText ? "character" : noun) : count(size, "byte")}.`,
    ),
    isText && offset >= 0 && ROOM_FOR_ZERO,
    effect,
  );
}
