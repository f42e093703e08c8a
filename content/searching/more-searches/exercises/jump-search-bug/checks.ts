import { check, range, SEARCHES, type Mistakes, type Program } from "stepbook/checks";

const search = (t: Program, a: number[], target: number) =>
  t.call("jumpSearch", [a, target], {
    target: 1,
    ban: SEARCHES,
  });

/** 10, 20, 30 and so on, which leaves room for targets in between. */
const tens = (n: number) => range(1, n + 1).map((i) => 10 * i);

export const checks = [
  check("Finds a value wherever it stands", async (t) => {
    for (const [n, indexes] of [
      [11, [0, 2, 3, 8, 9, 10]],
      [5, [3, 4]],
      [3, [2]],
      [9, [8]],
      [1, [0]],
    ] as const) {
      for (const index of indexes) t.returns(await search(t, tens(n), 10 * (index + 1)), index);
    }
  }),
  check("Returns -1 for a value that is not there", async (t) => {
    for (const target of [5, 45, 105, 115]) t.returns(await search(t, tens(11), target), -1);
    t.returns(await search(t, [], 5), -1);
  }),
  check("Needs at most 22 comparisons for 95 values", async (t) => {
    for (const index of [44, 89, 94]) {
      const run = await search(t, tens(95), 10 * (index + 1));
      t.returns(run, index);
      t.atMost(run, 22, "comparisons");
      t.unchanged(run);
    }
  }),
];

export const mistakes: Mistakes = {
  async "past-the-end"(t) {
    const { returned, trace, steps } = await search(t, tens(11), 100);
    const readsOutside = range(1, steps + 1)
      .flatMap((step) => trace.at(step).events)
      .some((e) => e.kind === "read" && e.place.kind === "item" && e.place.index >= 11);
    return returned === -1 && readsOutside;
  },
  async "no-jumps"(t) {
    const run = await search(t, tens(38), 380);
    return run.returned === 37 && run.comparisons >= 38;
  },
};
