import {
  check,
  linesOf,
  range,
  valuesIn,
  type Mistakes,
  type Program,
  type Tester,
} from "stepbook/checks";

/** Counts of two digits, all different and in no order, so that each can be told from a label. */
function tableOf(rows: number): number[][] {
  return range(0, rows).map((row) => range(0, 7).map((day) => 11 + (((row * 7 + day) * 37) % 89)));
}

/** An answer may label its rows from its own `phoneNumbers`, so that is made long enough. */
async function print(t: Program, record: number[][]) {
  const read = ["phoneNumbers"];
  // In C++ the answer may have no `main`.
  const first =
    t.language === "cpp" ? t.call("printArray", [tableOf(1)], { read }) : t.run({ read });
  const { phoneNumbers: own } = (await first).variables;
  const isShort = Array.isArray(own) && own.length > 0 && own.length < record.length;
  const constants = isShort
    ? {
        phoneNumbers: record.map((_, row) => own[row % own.length]),
      }
    : {};
  return t.call("printArray", [record], { constants });
}

/** For each line that holds whole rows, their indexes. Headings, labels and totals are ignored. */
function rowsByLine(output: string, record: number[][]): number[][] {
  const holds = (line: string, row: number[]) =>
    ` ${valuesIn(line, record.flat()).join(" ")} `.includes(` ${row.join(" ")} `);
  return linesOf(output)
    .map((line) => range(0, record.length).filter((row) => holds(line, record[row])))
    .filter((rows) => rows.length > 0);
}

async function expectPrinted(t: Tester, rows: number): Promise<void> {
  const record = tableOf(rows);
  const run = await print(t, record);
  // The day totals of a single row are that row again.
  const lines = rowsByLine(run.output, record).slice(0, rows === 1 ? 1 : undefined);
  const isRight = lines.join(";") === range(0, rows).join(";");
  if (!isRight || /undefined|NaN/.test(run.output)) t.printsRows(run, record);
  t.unchanged(run);
}

/** Whether a line has these counts in order. A label may be a 0 too, so others may come between. */
function hasCounts(line: string, row: number[]): boolean {
  const numbers = (line.match(/\d+/g) ?? []).map(Number);
  let from = 0;
  return row.every((count) => (from = numbers.indexOf(count, from) + 1) > 0);
}

const QUIET = [
  [23, 0, 41, 41, 0, 8, 0],
  [0, 0, 0, 0, 0, 0, 0],
  [0, 57, 9, 9, 99, 0, 36],
  [0, 57, 9, 9, 99, 0, 36],
];

export const checks = [
  check("Prints each row on a line of its own", (t) => expectPrinted(t, 2)),
  check("Works for any number of rows", async (t) => {
    for (const rows of [1, 3, 5, 9]) await expectPrinted(t, rows);
  }),
  check("Prints zeros and repeated counts too", async (t) => {
    const { output } = await print(t, QUIET);
    let found = 0;
    for (const line of linesOf(output)) {
      if (found < QUIET.length && hasCounts(line, QUIET[found])) found++;
    }
    t.ok(found === QUIET.length, `No line has all seven counts of \`record[${found}]\`.`, {
      expected: QUIET.map((row) => row.join(" ")).join("\n"),
      actual: output.trimEnd(),
    });
  }),
  // This holds whatever the lines are, for partial credit.
  check("Prints every count, in order", async (t) => {
    const record = tableOf(2);
    const { output } = await print(t, record);
    t.ok(hasCounts(output, record.flat()), "A count is missing.", { actual: output.trimEnd() });
  }),
];

const TWO = tableOf(2);

export const mistakes: Mistakes = {
  async "one-line"(t) {
    // The next row's label may run into a Sunday.
    const starts = TWO.map((row) => row.slice(0, 6));
    return rowsByLine((await print(t, TWO)).output, starts).join(";") === "0,1";
  },
  async "line-a-count"(t) {
    const lines = linesOf((await print(t, TWO)).output);
    return lines.filter((line) => valuesIn(line, TWO.flat()).length === 1).length >= 14;
  },
  "logs-whole-rows": async (t) => /^\[$/m.test((await print(t, TWO)).output),
  "run-together": async (t) => (await print(t, TWO)).output.includes(TWO[0].join("")),
  async "fixed-rows"(t) {
    const record = tableOf(9);
    const run = t.language === "cpp" ? t.call("printArray", [record]) : print(t, record);
    const lines = rowsByLine((await run).output, record);
    const isShort = lines.length === 2 || lines.length === 5;
    return isShort && lines.join(";") === range(0, lines.length).join(";");
  },
};
