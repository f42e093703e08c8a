import { check, range, type Mistakes, type Program, type Tester } from "stepbook/checks";

const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

const tableOf = (rows: number) =>
  range(0, rows).map((row) => range(0, 7).map((day) => 1 + ((row * row + day * (row + 3)) % 19)));

async function expectTotal(t: Tester, record: number[][], day: number): Promise<void> {
  const run = await t.call("countCalls", [record, day]);
  t.returns(run, sum(record.map((row) => row[day])));
  t.unchanged(run);
}

async function twice(t: Program): Promise<number[]> {
  return (await t.sample<number>("countCalls", [tableOf(2), 2], 2)).returned;
}

export const checks = [
  check("Adds up the day that is asked for", async (t) => {
    for (const day of [2, 0, 1, 3, 4, 5, 6]) await expectTotal(t, tableOf(2), day);
  }),
  check(
    "Works for any number of rows",
    async (t) => {
      const record = t.array(() => t.array(() => t.int(0, 40), 7), { min: 1, max: 9 });
      await expectTotal(t, record, t.int(0, 6));
    },
    { cases: 8 },
  ),
  check("Carries on past a number with no calls", (t) =>
    expectTotal(t, [[0, 0, 0, 0, 0, 0, 0], ...tableOf(9)], 4),
  ),
  check("Adds up zeros, equal counts and huge ones", async (t) => {
    // In C++, the total must fit in an int.
    const huge = t.language === "cpp" ? 1_000_000_000 : 2_000_000_000;
    const counts = [6, 0, 6, 6, huge, 0, huge - 1, 3];
    const record = tableOf(counts.length).map((row, at) => row.with(5, counts[at]));
    await expectTotal(t, record, 5);
    await expectTotal(t, [[4, 0, 2, 9, 1, 1, 7]], 1);
    await expectTotal(t, tableOf(40), 6);
  }),
  check("Starts from 0 each time that it is called", async (t) => {
    const [first, second] = await twice(t);
    t.equal(second, first, "The same call gives another answer the second time.");
  }),
  // Each of these holds with one half of the task wrong, for partial credit.
  check("Looks in the right column", async (t) => {
    for (const day of [1, 4]) await expectTotal(t, tableOf(1), day);
  }),
  check("Adds up every row", (t) =>
    expectTotal(
      t,
      [4, 9, 6].map((count) => range(0, 7).fill(count)),
      3,
    ),
  ),
];

const NINE = tableOf(9);
const TUESDAY = NINE.map((row) => row[1]);

/** The starter's own `week` is replaced, since some mistakes run off the end of so short a table. */
const tuesdayOf = async (t: Program, record: number[][]) =>
  (await t.call("countCalls", [record, 1], { constants: { week: record } })).returned;

const gives = (total: number) => async (t: Program) => (await tuesdayOf(t, NINE)) === total;

export const mistakes: Mistakes = {
  "unset-total": (_t, { problem }) => problem?.kind === "uninitialized",
  "monday-is-one": gives(sum(NINE.map((row) => row[0]))),
  "total-outside": async (t) => {
    const [first, second] = await twice(t);
    return second > first;
  },
  async "adds-a-row"(t) {
    // No row of this table has the same total as any column.
    const square = range(1, 8).map((row) => range(0, 7).map((day) => 100 * row + day * day));
    return (await tuesdayOf(t, square)) === sum(square[1]);
  },
  "adds-everything": gives(sum(NINE.flat())),
  "returns-early": gives(TUESDAY[0]),
  "keeps-the-last": gives(TUESDAY[8]),
  "seven-rows": gives(sum(TUESDAY.slice(0, 7))),
};
