import { check, range, SEARCHES, type Mistakes, type Program } from "stepbook/checks";

const search = (t: Program, a: number[], target: number) =>
  t.call("binarySearch", [a, target], {
    target: 1,
    ban: SEARCHES,
  });

/** 10, 20, 30 and so on, which leaves room for targets in between. */
const tens = (n: number) => range(1, n + 1).map((i) => 10 * i);

export const checks = [
  check("Finds a value wherever it stands", async (t) => {
    // From three values up, so that there is some halving to watch.
    for (const a of [3, 4, 7, 2, 1].map(tens)) {
      for (const [index, value] of a.entries()) t.returns(await search(t, a, value), index);
    }
  }),
  check("Returns -1 for a value that is not there", async (t) => {
    for (const n of [0, 1, 4]) {
      for (const value of tens(n + 1)) t.returns(await search(t, tens(n), value - 5), -1);
    }
  }),
  check("Still halves the range", async (t) => {
    for (const target of [10, 310]) t.atMost(await search(t, tens(31), target), 7, "comparisons");
  }),
];

export const mistakes: Mistakes = {
  "range-stops-shrinking": (_t, { problem }) => problem?.kind === "steps",
  async "moves-the-end"(t) {
    const last = await search(t, tens(3), 30);
    const first = await search(t, tens(3), 10);
    return last.returned === 2 && first.returned === -1;
  },
};
