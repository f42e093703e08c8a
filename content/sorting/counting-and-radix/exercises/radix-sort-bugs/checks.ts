import { check, range, same, sorted, type Mistakes, type Program } from "stepbook/checks";
import { mixed, sortWith } from "../../../sort-checks.ts";

const { after, sorts } = sortWith("radixSort");
const canSort = async (t: Program, values: number[]) =>
  same(await after(t, values), sorted(values));

export const checks = [
  check("Sorts values of two digits", async (t) => {
    t.staysInside(await sorts(t, [47, 12, 43, 15]));
  }),
  check("Sorts values of different lengths", async (t) => {
    for (const values of [
      [100, 7, 42],
      [10, 3],
      [9, 3, 20],
      [1, 0],
      [20, 1000000, 305],
      [1e9, 9, 0],
      [0, 0],
      [],
    ])
      await sorts(t, values);
  }),
  check(
    "Puts any array in order",
    async (t) => {
      await sorts(t, t.numbers().map(Math.abs));
    },
    { cases: 8 },
  ),
  check("Still sorts by digits", async (t) => {
    const values = mixed(range(0, 100));
    // Finding the largest value takes a comparison for each, and may be done before every round.
    const { comparisons } = await sorts(t, values);
    t.ok(comparisons <= 4 * values.length, "Your code compares the values with each other.");
  }),
];

export const mistakes: Mistakes = {
  "place-overflows": (_t, { problem }) =>
    problem?.kind === "arithmetic" && !problem.message.includes("zero"),
  "a-round-short": async (t) =>
    (await canSort(t, [47, 12, 43, 15])) && !(await canSort(t, [100, 7])),
  "reverses-ties": async (t) =>
    (await canSort(t, [10, 3])) && !(await canSort(t, [47, 12, 43, 15])),
};
