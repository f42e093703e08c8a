import * as fc from "fast-check";
import { expect, it } from "vitest";
import { Tally } from "../../src/trace/tally.ts";

it("counts only how a step leaves things", () => {
  const tally = new Tally();
  tally.add(2, 1, 4);
  tally.add(5, 1, 8);
  tally.add(5, -1, -4);
  tally.add(9, -1, -8);
  expect([1, 2, 5, 9].map((step) => tally.at(step).slots)).toEqual([0, 4, 8, 0]);
  expect([tally.mostSlots(0, 1), tally.mostSlots(3, 4), tally.mostSlots(0, 20)]).toEqual([0, 4, 8]);
});

it("finds the peak that looking at every step finds", () => {
  const change = fc.record({ gap: fc.nat(2), slots: fc.nat(10_000) });
  const changes = fc.array(change, { minLength: 600, maxLength: 900 });
  const property = fc.property(changes, fc.nat(500), fc.nat(900), (all, from, length) => {
    const tally = new Tally();
    const levels = [0];
    for (const { gap, slots } of all) {
      const before = levels.at(-1);
      levels.push(...Array(gap).fill(before));
      levels[levels.length - 1] = slots;
      tally.add(levels.length - 1, 0, slots - before);
    }
    const stretch = levels.slice(Math.min(from, levels.length - 1), from + length + 1);
    expect(tally.mostSlots(from, from + length)).toBe(Math.max(...stretch));
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
});
