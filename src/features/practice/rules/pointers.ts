/** A straight-line program's run, as the arrows that a reader has to draw after each line. */
import { narrate } from "../../../trace/narration.ts";
import { nameOfPlace } from "../../../trace/places.ts";
import type { Pointer, State, Variable } from "../../../trace/state.ts";
import type { Trace } from "../../../trace/trace.ts";
import { objectOf, pointerIn } from "../../../trace/values.ts";

/** By each pointer's name, the name of the box that it points to, or null. */
export type Arrows = Record<string, string | null>;

/** A variable or an element that holds a number. */
export interface Box {
  name: string;
  value: number;
  array?: string;
}

export interface Picture {
  arrows: Arrows;
  boxes: Box[];
}

export interface Line {
  number: number;
  before: Picture;
  after: Picture;
  /** What the player says of it. */
  sentence: string;
}

const isPointer = ({ value }: Variable): boolean => value === null || !!pointerIn(value);

/** A pointer to an array's first item may name only the array. */
function boxAt(state: State, { place, object = 0 }: Pointer): string {
  return nameOfPlace(state, place ?? { kind: "item", object, index: 0 }) ?? "";
}

function pictureOf(state: State): Picture {
  const { variables } = state.frameAt(state.depth);
  const arrows = variables.filter(isPointer).map(({ name, value }) => {
    const pointer = pointerIn(value);
    return [name, pointer ? boxAt(state, pointer) : null];
  });
  const boxes = variables
    .filter((variable) => !isPointer(variable))
    .flatMap(({ name, value }): Box[] => {
      const items = objectOf(state, value)?.items();
      if (!items) return [{ name, value: Number(value) }];
      return items.map((item, at) => ({
        name: `${name}[${at}]`,
        value: Number(item.value),
        array: name,
      }));
    });
  return { arrows: Object.fromEntries(arrows), boxes };
}

/** From the line that declares the first pointer. The boxes are all declared before it. */
export function linesOf(trace: Trace): Line[] {
  const lines: Line[] = [];
  for (let step = 1; step <= trace.steps; step++) {
    const state = trace.at(step);
    if (state.statement !== "declare" && state.statement !== "expression") continue;
    const [before, after] = [trace.at(step - 1), state].map(pictureOf);
    if (Object.keys(after.arrows).length === 0) continue;
    lines.push({ number: state.line, before, after, sentence: narrate(trace, step) });
  }
  return lines;
}

export const changedBoxes = ({ before, after }: Line): Box[] =>
  after.boxes.filter(({ value }, at) => value !== before.boxes[at]?.value);

/** The first pointer whose arrow is not the run's, and why. It does not say where a moved arrow goes. */
export function arrowObjection(
  line: Line,
  drawn: Arrows,
): { pointer: string; text: string } | undefined {
  const { before, after } = line;
  const wrong = Object.keys(after.arrows).filter((name) => drawn[name] !== after.arrows[name]);
  const pointer = wrong.find((name) => before.arrows[name] === after.arrows[name]) ?? wrong[0];
  if (pointer === undefined) return undefined;
  return { pointer, text: reasonFor(line, pointer, drawn[pointer]) };
}

function reasonFor(line: Line, pointer: string, drawn: string | null | undefined): string {
  const [was, is] = [line.before, line.after].map(({ arrows }) => arrows[pointer]);
  const name = `\`${pointer}\``;
  if (was === is) {
    const stays = is === null ? `${name} is still null` : `${name} still points to \`${is}\``;
    return changedBoxes(line).length > 0
      ? `This line dereferences a pointer, and changes the \`int\` there. No address changes, so ${stays}.`
      : `This line does not change ${name}. Each pointer holds its own address, so ${stays}.`;
  }
  if (drawn === undefined) return `This line declares ${name}. Draw its arrow, or make it null.`;
  if (drawn === was)
    return `This line changes ${name} itself, so its arrow does not stay as it was.`;
  if (drawn === null) return `${name} is not null: this line gives it an address.`;
  if (is === null) return `After this line ${name} holds no address, so it points to nothing.`;
  const arrayOf = (box: string) => line.after.boxes.find((each) => each.name === box)?.array;
  return arrayOf(is) && arrayOf(is) === arrayOf(drawn)
    ? `${name} does not point to \`${drawn}\`. Find the element that the line starts from, and count from there: adding 1 moves one element right.`
    : `${name} does not point to \`${drawn}\`. \`&x\` is the address of \`x\`, and a pointer's name gives the address that it holds now.`;
}
