import {
  check,
  same,
  sorted,
  SORTS,
  type Mistakes,
  type Program,
  type Tester,
} from "stepbook/checks";
import { sortWith } from "../../../sort-checks.ts";

const after = async (t: Program, values: number[], gap: number) =>
  (
    await t.call("sortGroups", [values, gap], {
      ban: SORTS,
    })
  ).args[0];

const groupOf = (values: number[], gap: number, index: number) =>
  sorted(values.filter((_, i) => i % gap === index % gap));

async function sortsGroups(t: Tester, values: number[], gap: number): Promise<void> {
  const expected = values.map((_, i) => groupOf(values, gap, i)[Math.floor(i / gap)]);
  t.equal(await after(t, values, gap), expected, "The array is not as this round should leave it.");
}

export const checks = [
  check("Sorts each group", async (t) => {
    await sortsGroups(t, [6, 5, 4, 3, 2, 1], 3);
    await sortsGroups(t, [7, 6, 5, 4, 3, 2, 1], 2);
  }),
  check("Works for any values and any gap", (t) =>
    sortsGroups(t, t.numbers({ max: 16 }), t.int(1, 7)),
  ),
  check("Reads nothing outside the array", async (t) => {
    t.staysInside(await t.call("sortGroups", [[7, 6, 5, 4, 3, 2, 1], 3]));
  }),
  check("Leaves the whole sort working", async (t) => {
    // A TypeScript answer may hold `sortGroups` alone.
    const code = `
      if (typeof shellSort === "function") shellSort(a);
      else sortGroups(a, 1);
      return a;`;
    for (const a of [
      [2, 1],
      [5, 7, 6, 2, 4, 3, 1],
      [3, 4, 1, 2],
      [2, 1, 4, 3, 6, 5, 8, 7, 10, 9, 12, 11],
    ]) {
      if (t.language === "cpp") await sortWith("shellSort").sorts(t, a);
      else t.returns(await t.drive(code, { a }, { ban: SORTS }), sorted(a));
    }
  }),
];

export const mistakes: Mistakes = {
  "off-the-front": (_t, { problem }) => problem?.kind === "out-of-bounds",
  async "leaves-its-group"(t) {
    const values = [6, 5, 4, 3, 2, 1];
    return !same(groupOf(await after(t, values, 2), 2, 0), [2, 4, 6]);
  },
  "one-stride": async (t) => same(await after(t, [3, 4, 2, 5, 1, 6], 2), [2, 4, 1, 5, 3, 6]),
};
