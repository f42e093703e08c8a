import { check, type Mistakes } from "stepbook/checks";
import { probesInside, searchWith, tens } from "../../../search-checks.ts";

const search = searchWith("binarySearch");

export const checks = [
  check("Finds a value wherever it stands", async (t) => {
    // From three values up, so that there is some halving to watch.
    for (const a of [tens(3), tens(4), [-2e9, -8, -1, 0, 1, 13, 2e9], [3, 8], [5]]) {
      for (const [index, value] of a.entries()) t.returns(await search(t, a, value), index);
    }
    const repeats = [2, 2, 5, 5, 5, 9];
    const found = (await search(t, repeats, 5)).returned as number;
    t.ok(repeats[found] === 5, "Your code should return the index of one of the 5s.");
  }),
  check("Returns -1 for a value that is not there", async (t) => {
    for (const n of [0, 1, 4]) {
      for (const value of tens(n + 1)) {
        const run = await search(t, tens(n), value - 5);
        t.returns(run, -1);
        t.unchanged(run);
        probesInside(t, run);
      }
    }
  }),
  check(
    "Still halves the range",
    async (t) => {
      const a = t.increasing(63);
      for (const target of [a[0], a[62], a[40], t.pick(a), a[20] + 1]) {
        const run = await search(t, a, target, true);
        t.returns(run, a.indexOf(target));
        t.atMost(run, 8, "reads");
      }
    },
    { cases: 1 },
  ),
];

export const mistakes: Mistakes = {
  "range-stops-shrinking": (_t, { problem }) => problem?.kind === "steps",
  async "moves-the-end"(t) {
    const last = await search(t, tens(3), 30);
    const first = await search(t, tens(3), 10);
    return last.returned === 2 && first.returned === -1;
  },
};
