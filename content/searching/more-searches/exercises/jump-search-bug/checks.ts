import { check, sorted, type Mistakes } from "stepbook/checks";
import { eventsOf, searchWith, tens } from "../../../search-checks.ts";

const search = searchWith("jumpSearch");

export const checks = [
  check("Finds a value wherever it stands", async (t) => {
    for (const a of [tens(11), [-2e9, -4, 0, 1, 2e9], [-7, -2, 0], [3, 8], [5]]) {
      for (const [index, value] of a.entries()) t.returns(await search(t, a, value), index);
    }
  }),
  check("Returns -1 for a value that is not there", async (t) => {
    for (const [n, target] of [
      [11, 5],
      [11, 45],
      [11, 105],
      [11, 115],
      [9, 85],
      [9, 95],
      [1, 5],
      [0, 5],
    ]) {
      const run = await search(t, tens(n), target);
      t.returns(run, -1);
      t.staysInside(run);
    }
  }),
  check(
    "Looks at no more than 22 of 95 values",
    async (t) => {
      const a = t.increasing(95);
      for (const target of [a[44], a[89], a[94], a[3] + 1, a[88] + 1]) {
        const run = await search(t, a, target, true);
        t.returns(run, a.indexOf(target));
        t.atMost(run, 22, "reads");
        t.unchanged(run);
      }
    },
    { cases: 1 },
  ),
  check("Still jumps from block to block", async (t) => {
    const read = sorted((await search(t, tens(95), 810, true)).indexesRead!);
    const leaps = read.map((index, i) => index - (read[i - 1] ?? 0));
    t.ok(
      Math.max(...leaps) <= 22,
      `Your code passes over ${Math.max(...leaps)} places at once, so it is no longer a jump search. A jump is about the square root of the length.`,
    );
  }),
];

export const mistakes: Mistakes = {
  async "past-the-end"(t, { problem }) {
    if (t.language === "cpp") return problem?.kind === "out-of-bounds";
    const run = await search(t, tens(11), 100);
    const readsOutside = eventsOf(run).some(
      (e) => e.kind === "read" && e.place.kind === "item" && e.place.index >= 11,
    );
    return run.returned === -1 && readsOutside;
  },
  async "no-jumps"(t) {
    const run = await search(t, tens(38), 380);
    return run.returned === 37 && run.comparisons >= 38;
  },
};
