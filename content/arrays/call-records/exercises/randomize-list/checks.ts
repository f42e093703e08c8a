import {
  check,
  enoughDraws,
  range,
  same,
  show,
  type Mistakes,
  type Program,
} from "stepbook/checks";

const tableOf = (rows: number, count = 0) => range(0, rows).map(() => range(0, 7).fill(count));
const totalOf = (record: number[][]) => record.flat().reduce((total, count) => total + count, 0);

const randomize = (t: Program, record: number[][], calls: number, seed = 1) =>
  t.call("randomizeList", [record, calls], {
    seed,
    steps: 500_000,
  });

/** A table after so many calls that a box is missed only if it cannot be picked. */
async function afterMany(t: Program, rows: number): Promise<number[][]> {
  // Rounding to the nearest is allowed, and makes a corner up to four times less likely.
  const weeks = Math.ceil(enoughDraws(rows * 7 * 4) / 300);
  const code = `
    for (let week = 0; week < ${weeks}; week++) {
      randomizeList(record, 300);
    }`;
  const { args } = await t.drive(code, { record: tableOf(rows) }, { steps: 1_000_000 });
  return args[0] as number[][];
}

export const checks = [
  check("Adds one for each call", async (t) => {
    for (const calls of [1, 0, 2, 300]) {
      const [record] = (await randomize(t, tableOf(2), calls)).args;
      const sides = {
        expected: `counts that add up to ${calls}`,
        actual: show(record),
      };
      const isTable = record.length === 2 && record.every((row) => row.length === 7);
      t.ok(isTable, "The table should keep its shape, with seven counts in each row.", sides);
      t.ok(record.flat().every(Number.isInteger), "Every count should be a whole number.", sides);
      const total = totalOf(record);
      t.ok(total === calls, `The counts add up to ${total}, and not to ${calls}.`, sides);
    }
  }),
  check("Keeps the calls that were there", async (t) => {
    const [record] = (await randomize(t, tableOf(2, 5), 3)).args;
    const isKept = totalOf(record) === 73 && record.flat().every((count) => count >= 5);
    t.ok(isKept, "The new calls should be added to the old counts.", {
      expected: "counts of 5 or more that add up to 73",
      actual: show(record),
    });
  }),
  check("Leaves each call to chance", async (t) => {
    const [first] = (await randomize(t, tableOf(5), 300, 2)).args;
    const [second] = (await randomize(t, tableOf(5), 300, 3)).args;
    const sides = {
      expected: "an uneven spread, new each time",
      actual: show(second),
    };
    t.ok(!same(first, second), "Two runs give the very same table. Use `Math.random`.", sides);
    const [least, most] = [Math.min(...second.flat()), Math.max(...second.flat())];
    t.ok(most - least > 1, "The calls are dealt out in turn, and not at random.", sides);
    t.ok(most < 100, "Far too many of the calls land in one box.", sides);
  }),
  check("Can pick every box, for any number of rows", async (t) => {
    for (const rows of [1, 6]) {
      const record = await afterMany(t, rows);
      const missed = record.flat().indexOf(0);
      const box = `\`record[${Math.floor(missed / 7)}][${missed % 7}]\``;
      t.ok(missed < 0, `After all these calls, ${box} has not been picked once.`, {
        expected: "some calls in every box",
        actual: show(record),
      });
    }
  }),
];

const tableAfter = async (t: Program, rows: number) =>
  (await randomize(t, tableOf(rows), 500)).args[0];

/** Every index used in a call, or in the program's own run if an error stops that first. */
async function indexesUsed(t: Program): Promise<number[]> {
  const own = await t.run({ allow: ["exception"] });
  const { trace } =
    own.problems.length > 0
      ? own
      : await t.call("randomizeList", [tableOf(2), 100], { allow: ["exception"] });
  return range(0, trace.steps + 1)
    .flatMap((step) => trace.at(step).events)
    .flatMap((event) => ("place" in event && event.place.kind === "item" ? event.place.index : []));
}

export const mistakes: Mistakes = {
  "not-rounded": async (t) => !(await indexesUsed(t)).every(Number.isInteger),
  "takes-a-remainder": async (t) => {
    const tables = [await tableAfter(t, 5), await tableAfter(t, 9)];
    return tables.every((record) => record[0][0] === 500);
  },
  "picks-once": async (t) => (await tableAfter(t, 5)).flat().includes(500),
  "sets-to-one": async (t) => Math.max(...(await tableAfter(t, 5)).flat()) === 1,
  async "fixed-rows"(t) {
    const record = await tableAfter(t, 9);
    return totalOf(record.slice(0, 1)) > 0 && totalOf(record.slice(7)) === 0;
  },
  async "never-the-last"(t) {
    const record = await tableAfter(t, 5);
    const missesSunday = record.every((row) => row[6] === 0);
    return totalOf(record) === 500 && (missesSunday || totalOf(record.slice(4)) === 0);
  },
};
