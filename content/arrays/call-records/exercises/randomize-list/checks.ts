import {
  check,
  enoughDraws,
  range,
  same,
  show,
  type Mistakes,
  type Program,
  type Tester,
} from "stepbook/checks";

// Rounding to the nearest is allowed. It halves the chance of the first and last row, and day.
const SLACK = 2;
const SEEDS = [1, 2, 3];

const tableOf = (rows: number, count = 0) => range(0, rows).map(() => range(0, 7).fill(count));
const totalOf = (record: number[][]) => record.flat().reduce((total, count) => total + count, 0);

/** The calls that each row, day or box took, by its name. */
type Tally = (record: number[][]) => [name: string, count: number][];
const byRow: Tally = (record) => record.map((counts, row) => [`record[${row}]`, totalOf([counts])]);
const byDay: Tally = (record) =>
  range(0, 7).map((day) => [`record[…][${day}]`, totalOf(record.map((row) => [row[day]]))]);
const byBox: Tally = (record) =>
  record.flatMap((counts, row) =>
    counts.map((count, day): [string, number] => [`record[${row}][${day}]`, count]),
  );

const randomize = (t: Program, record: number[][], calls: number, seed = 1) =>
  t.call("randomizeList", [record, calls], { seed, steps: 500_000 });

/** An empty table after at least `total` calls, made `calls` at a time. */
async function afterMany(t: Tester, rows: number, calls: number, total: number) {
  const times = Math.ceil(total / calls);
  const typescript = `
    for (let i = 0; i < times; i++) {
      randomizeList(record, calls);
    }`;
  const cpp = `
    void drive(int record[][7], int rows, int calls, int times) {
      for (int i = 0; i < times; i++) {
        randomizeList(record, rows, calls);
      }
    }`;
  const values = { record: tableOf(rows), calls, times };
  const { args } = await t.drive({ typescript, cpp }, values, { steps: 1_000_000 });
  const record = args[0] as number[][];
  expectTotal(t, record, rows, times * calls);
  return record;
}

function expectTotal(t: Tester, record: number[][], rows: number, calls: number): void {
  const sides = { expected: `counts that add up to ${calls}`, actual: show(record) };
  const isTable = record.length === rows && record.every((row) => row.length === 7);
  t.ok(isTable, "The table should keep its shape, with seven counts in each row.", sides);
  const isCount = (count: number) => Number.isInteger(count) && count >= 0;
  t.ok(record.flat().every(isCount), "Every count should be a whole number, 0 or more.", sides);
  const total = totalOf(record);
  t.ok(total === calls, `The counts add up to ${total}, and not to ${calls}.`, sides);
}

function expectEven(t: Tester, tally: ReturnType<Tally>, slack: number): void {
  const picks = tally.flatMap(([name, count]) => range(0, count).map(() => name));
  t.evenly(
    picks,
    tally.map(([name]) => name),
    slack,
  );
}

export const checks = [
  check("Adds one for each call", async (t) => {
    for (const calls of [1, 0, 2, 7, 300]) {
      expectTotal(t, (await randomize(t, tableOf(2), calls)).args[0], 2, calls);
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
  check("Places each call at random", async (t) => {
    const tables: number[][][] = [];
    // Each run is judged by itself, since a choice made once a run evens out over many.
    for (const seed of SEEDS) {
      const [record] = (await randomize(t, tableOf(5), 400, seed)).args;
      expectTotal(t, record, 5, 400);
      expectEven(t, byRow(record), SLACK);
      expectEven(t, byDay(record), SLACK);
      tables.push(record);
    }
    const sides = { expected: "an uneven spread, new each time", actual: show(tables.at(-1)) };
    const isNew = !same(tables[0], tables[1]);
    t.ok(
      isNew,
      `Two runs give the very same table. Use \`${t.language === "cpp" ? "rand" : "Math.random"}\`.`,
      sides,
    );
    for (const [part, tally] of Object.entries({ box: byBox, row: byRow, day: byDay })) {
      const isUneven = tables.some((record) => {
        const counts = tally(record).map(([, count]) => count);
        return Math.max(...counts) - Math.min(...counts) > 1;
      });
      const message = `Every ${part} gets an equal share of the calls, which chance would not give. Pick both the row and the day at random, for each call.`;
      t.ok(isUneven, message, sides);
    }
  }),
  check("Can pick every box, for any number of rows", async (t) => {
    const slack = SLACK * SLACK;
    expectEven(t, byBox(await afterMany(t, 1, 1, enoughDraws(7 * slack))), slack);
    expectEven(t, byBox(await afterMany(t, 3, 300, enoughDraws(21 * slack))), slack);
    expectEven(t, byRow(await afterMany(t, 12, 300, enoughDraws(12 * SLACK))), SLACK);
  }),
];

const tableAfter = async (t: Program, rows: number, seed = 1) =>
  (await randomize(t, tableOf(rows), 500, seed)).args[0];

const picked = (tally: ReturnType<Tally>) =>
  tally.filter(([, count]) => count > 0).map(([name]) => name);

/** Whether one row, day or box takes all the calls of a run, and chance decides which. */
async function picksOnce(t: Program, tally: Tally): Promise<boolean> {
  const choices = new Set<string>();
  for (const seed of range(1, 7)) {
    const record = await tableAfter(t, 5, seed);
    const names = picked(tally(record));
    if (names.length !== 1 || totalOf(record) !== 500) return false;
    if (choices.add(names[0]).size > 1) return true;
  }
  return false;
}

/** Whether the first box takes every call, in code that has this in it. */
async function staysInFirstBox(t: Program, cause: RegExp): Promise<boolean> {
  const run = await randomize(t, tableOf(9), 20);
  return run.args[0][0][0] === 20 && cause.test(run.case.request.source);
}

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
  "takes-a-remainder": (t) => staysInFirstBox(t, /random\(\)\s*%/),
  "rounds-too-soon": (t) => staysInFirstBox(t, /floor\(\s*Math\.random\(\)\s*\)/),
  "counts-from-one": (_t, { problem }) => problem?.kind === "out-of-bounds",
  "srand-in-the-loop": async (t, failure) =>
    /(for|while)\s*\([^}]*srand/.test(failure.case?.request.source ?? "") && picksOnce(t, byBox),
  "picks-once": (t) => picksOnce(t, byBox),
  "picks-the-row-once": (t) => picksOnce(t, byRow),
  "picks-the-day-once": (t) => picksOnce(t, byDay),
  async "sets-to-one"(t) {
    const record = await tableAfter(t, 5);
    return Math.max(...record.flat()) === 1 && totalOf(record) > 7;
  },
  async "fixed-rows"(t) {
    const [rows, more] = [byRow(await tableAfter(t, 9)), byRow(await tableAfter(t, 12))].map(
      picked,
    );
    return rows.length > 1 && rows.length < 9 && same(rows, more);
  },
  async "never-the-last"(t) {
    const record = await tableAfter(t, 5);
    const missesOnlyLast = (tally: ReturnType<Tally>) =>
      tally.findIndex(([, count]) => count === 0) === tally.length - 1;
    return totalOf(record) === 500 && [byRow(record), byDay(record)].some(missesOnlyLast);
  },
};
