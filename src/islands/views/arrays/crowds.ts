/** Many bars as a few outlines. Laying out an element for each would cost more than a frame. */
import { barOf, hasBar } from "./bar.ts";
import { locate, UPRIGHT_WIDTH, type Track } from "./lanes.ts";
import type { Item } from "./scene.ts";
import type { Survey } from "./survey.ts";

/** Beyond this many values a bar is a hairline. */
const CROWD = 150;
/** So few bars of one look are what the step is about, and keep their own elements. */
const FEW = 20;
const SHORTEST = 0.125;
/** To the rem, in a path. Whole numbers are several times quicker to write out than fractions. */
export const UNITS = 1000;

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

const units = (rem: number): number => Math.round(rem * UNITS);

/** Neighbours share one outline: gaps of less than a pixel would only shimmer. */
function skyline(items: Item[], track: Track, survey: Survey): string {
  const { y } = locate(track, 0);
  const edge = (column: number): number => units(track.left + column * track.pitch);
  const strokes = items.map(({ column, value }, index) => {
    const { bottom = 0, height = 0 } = barOf(value, track, survey) ?? {};
    const hangs = typeof value === "number" && value < 0;
    const foot = units(y - bottom - (hangs ? height : 0));
    const tip = foot + units(Math.max(height, SHORTEST)) * (hangs ? 1 : -1);
    const start = items[index - 1]?.column === column - 1 ? "" : `M${edge(column)} ${foot}`;
    const end = items[index + 1]?.column === column + 1 ? "" : `V${foot}`;
    return `${start}V${tip}H${edge(column + 1)}${end}`;
  });
  return strokes.join("");
}
