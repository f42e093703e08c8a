/**
 * An element for each of many values would cost more than a frame to lay out. So those that look
 * alike are drawn together, as a batch, and only the few that the run is busy with stand apart.
 */
import type { State } from "../../../trace/state.ts";
import type { Trace } from "../../../trace/trace.ts";
import type { Item } from "./items.ts";

/** Beyond this many values a bar is a hairline, with no gap beside it and no slide worth seeing. */
export const DENSE = 150;
/** So few values of one striking look are what the step is about. */
const FEW = 8;
/** In steps: as far as the player ever slides. */
const LOOKAHEAD = 100;

export type Look = Pick<Item, "tone" | "form" | "part">;

/**
 * The elements that the last move has written or the next will, by identity. Only what stands apart
 * on both sides of a move can slide.
 */
export function movingAround(trace: Trace, { step }: State): Set<number> {
  const nextStore = trace.find(step, 1, "write", Math.min(trace.steps, step + LOOKAHEAD));
  const moving = new Set<number>();
  for (const near of new Set([step, Math.min(trace.steps, step + 1), nextStore ?? step])) {
    const written = trace
      .at(near)
      .events.flatMap((event) => (event.kind === "write" && event.identity) || []);
    if (written.length <= FEW) for (const identity of written) moving.add(identity);
  }
  return moving;
}

/** Sorts items into batches, by their looks and by `kindOf`, which is empty if one cannot join any. */
export function gather<T extends Item>(
  items: T[],
  moving: Set<number>,
  kindOf: (item: T) => string,
): { groups: T[][]; apart: T[] } {
  const alike = new Map<string, T[]>();
  const apart: T[] = [];
  let [previous, group]: [T?, T[]?] = [];
  let previousKind = "";
  for (const item of items) {
    const { tone, form, part } = item;
    const kind = form === "held" || part === "pivot" ? "" : kindOf(item);
    if (!kind || (form === "solid" && moving.has(item.identity))) {
      apart.push(item);
      continue;
    }
    // Neighbours are mostly alike, and comparing them is far quicker than making a key for each.
    const isLike = previous?.tone === tone && previous.form === form && previous.part === part;
    if (!group || !isLike || kind !== previousKind) {
      const key = `${tone} ${form} ${part} ${kind}`;
      group = alike.get(key) ?? [];
      alike.set(key, group);
    }
    group.push(item);
    previous = item;
    previousKind = kind;
  }
  const groups: T[][] = [];
  for (const members of alike.values()) {
    const { tone } = members[0];
    const isStriking = tone !== "plain" && tone !== "settled";
    if (isStriking && members.length <= FEW) apart.push(...members);
    else groups.push(members);
  }
  return { groups, apart };
}

export const lookOf = ({ tone, form, part }: Item): Look => ({ tone, form, part });
