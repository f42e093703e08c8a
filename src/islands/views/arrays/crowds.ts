/** Many bars as a few outlines. Laying out an element for each would cost more than a frame. */
import { barOf, hasBar } from "./bar.ts";
import { locate, UPRIGHT_WIDTH, type Track } from "./lanes.ts";
import { units } from "./measures.ts";
import type { Item } from "./scene.ts";
import type { Survey } from "./survey.ts";

const CROWD = 60;
/** Beyond this many values a bar is a hairline, with no gap beside it and no slide worth seeing. */
export const DENSE = 150;
/** So few bars of one look are what the step is about, and keep their own elements. */
const FEW = 20;
/** Of a column's width, as in items.css. */
const GAP = 0.14;
const SHORTEST = 0.125;

export interface Crowd {
  look: string;
  path: string;
}

/** The bare bars of a row that look like many others, by that look, and the rest. */
export function gather(
  items: Item[],
  track: Track,
  survey: Survey,
): { crowds: Crowd[]; apart: Item[] } {
  const isBare = track.barHeight > 0 && track.pitch < UPRIGHT_WIDTH;
  if (track.columns <= CROWD || !isBare) return { crowds: [], apart: items };
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    const look = lookOf(item);
    if (!groups.get(look)?.push(item)) groups.set(look, [item]);
  }
  const [crowds, apart]: [Crowd[], Item[]] = [[], []];
  for (const [look, group] of groups) {
    if (look && group.length > FEW) crowds.push({ look, path: skyline(group, track, survey) });
    else apart.push(...group);
  }
  return { crowds, apart };
}

/** Empty for an item that is more than a bare bar. */
function lookOf({ value, tone, form, part }: Item): string {
  if (!hasBar(value) || form === "held" || part === "pivot") return "";
  return part || (form !== "solid" && tone === "plain") ? "faint" : tone;
}

/** Neighbouring hairlines share one outline: gaps of less than a pixel would only shimmer. */
function skyline(items: Item[], track: Track, survey: Survey): string {
  const { y } = locate(track, 0);
  const inset = track.columns > DENSE ? 0 : GAP / 2;
  const edge = (column: number): number => units(track.left + column * track.pitch);
  const touches = (item: Item | undefined, column: number): boolean =>
    inset === 0 && item?.column === column;
  const strokes = items.map(({ column, value }, index) => {
    const { bottom = 0, height = 0 } = barOf(value, track, survey) ?? {};
    const hangs = typeof value === "number" && value < 0;
    const foot = units(y - bottom - (hangs ? height : 0));
    const tip = foot + units(Math.max(height, SHORTEST)) * (hangs ? 1 : -1);
    const start = touches(items[index - 1], column - 1) ? "" : `M${edge(column + inset)} ${foot}`;
    const end = touches(items[index + 1], column + 1) ? "" : `V${foot}`;
    return `${start}V${tip}H${edge(column + 1 - inset)}${end}`;
  });
  return strokes.join("");
}
