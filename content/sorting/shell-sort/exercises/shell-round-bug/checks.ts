import {
  check,
  same,
  sorted,
  SORTS,
  type Mistakes,
  type Program,
  type Tester,
} from "stepbook/checks";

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
    sortsGroups(
      t,
      t.array(() => t.int(1, 20), { max: 12 }),
      t.int(1, 5),
    ),
  ),
];

export const mistakes: Mistakes = {
  async "leaves-its-group"(t) {
    const values = [6, 5, 4, 3, 2, 1];
    return !same(groupOf(await after(t, values, 2), 2, 0), [2, 4, 6]);
  },
  "one-stride": async (t) => same(await after(t, [3, 4, 2, 5, 1, 6], 2), [2, 4, 1, 5, 3, 6]),
};
