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
  const { phoneNumbers: own } = (await t.run({ read: ["phoneNumbers"] })).variables;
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
  if (!isRight || /\b(undefined|NaN)\b/.test(run.output)) t.printsRows(run, record);
  t.unchanged(run);
}

export const checks = [
  check("Prints each row on a line of its own", (t) => expectPrinted(t, 2)),
  check("Works for any number of rows", async (t) => {
    for (const rows of [1, 3, 5, 9]) await expectPrinted(t, rows);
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
    const lines = rowsByLine((await print(t, record)).output, record);
    const isShort = lines.length === 2 || lines.length === 5;
    return isShort && lines.join(";") === range(0, lines.length).join(";");
  },
};
