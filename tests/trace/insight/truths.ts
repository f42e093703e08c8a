import { expect } from "vitest";
import { sceneOf } from "../../../src/player/views/arrays/scene.ts";
import { notesAt, type Notes } from "../../../src/trace/insight/notes.ts";
import type { PictureOptions } from "../../../src/trace/insight/options.ts";
import type { Trace } from "../../../src/trace/trace.ts";
import { statesOf } from "../traces.ts";

export const changes = (frames: string[]): string[] =>
  frames.filter((frame, index) => frame !== "" && frame !== frames[index - 1]);

export function film(
  trace: Trace,
  show: (notes: Notes) => string,
  options?: PictureOptions,
): string[] {
  return changes(statesOf(trace).map((state) => show(notesAt(trace, state, options))));
}

const SIDES = {
  "<": (x, y) => x < y,
  "≤": (x, y) => x <= y,
  "=": (x, y) => x === y,
  "≠": (x, y) => x !== y,
  "≥": (x, y) => x >= y,
  ">": (x, y) => x > y,
};

/** Whether a chain of the pairs compared so far, each from a value to one no smaller, joins two elements. */
function isChained(pairs: number[][], from: number, to: number): boolean {
  const reached = new Set([from]);
  for (const one of reached)
    for (const [small, large] of pairs) if (small === one) reached.add(large);
  return reached.has(to);
}

/** Checks every mark of every step against the values, and against the comparisons made by then. */
export function expectOnlyTruths(trace: Trace, values: number[]): void {
  const states = statesOf(trace);
  const ascending = values.toSorted((a, b) => a - b);
  const pairs: number[][] = [];
  const valueOf = new Map<number, number>();
  for (const state of states) {
    const { array, settled, brackets, pivot } = notesAt(trace, state);
    const { rows, isDescending } = sceneOf(trace, state);
    const goal = isDescending ? ascending.toReversed() : ascending;
    const where = `step ${state.step} of ${values} in ${trace.files[0].source}`;
    for (const { items } of rows.filter(({ isSorted }) => isSorted)) {
      expect(
        items.slice(0, goal.length).map(({ value }) => value),
        where,
      ).toEqual(goal);
    }
    if (array === undefined) continue;
    const slots = state.object(array).items(0, values.length);
    const now = slots.map(({ value }) => Number(value));
    if (valueOf.size === 0) slots.forEach(({ identity }, at) => valueOf.set(identity, now[at]));
    for (const event of state.events) {
      const [x, y] = (event.kind === "compare" && event.elements) || [];
      if (valueOf.get(x) <= valueOf.get(y)) pairs.push([x, y]);
      if (valueOf.get(y) <= valueOf.get(x)) pairs.push([y, x]);
    }
    for (const index of settled) {
      const { identity, order } = slots[index];
      expect(now[index], where).toBe(goal[index]);
      expect(states.at(-1).object(array).items()[index].order, where).toBe(order);
      const unranked = [...valueOf.keys()].filter(
        (other) => !isChained(pairs, identity, other) && !isChained(pairs, other, identity),
      );
      expect(unranked, where).toEqual([]);
    }
    for (const {
      from,
      to,
      labels: [label],
    } of brackets) {
      const within = now.slice(from, to + 1);
      const [sign, bound] = label.split(" ");
      if (label === "in order") expect(within, where).toEqual(within.toSorted((a, b) => a - b));
      if (label === "in reverse order")
        expect(within, where).toEqual(within.toSorted((a, b) => b - a));
      if (!(sign in SIDES)) continue;
      expect(
        within.filter((value) => !SIDES[sign](value, Number(bound))),
        where,
      ).toEqual([]);
      if (pivot !== undefined) expect(now[pivot], where).toBe(Number(bound));
    }
  }
}
