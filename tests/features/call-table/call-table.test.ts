import { describe, expect, test } from "vitest";
import {
  badEntries,
  EXAMPLE,
  randomWeek,
  recordOf,
  sum,
  whyUnusable,
} from "../../../src/features/call-table/rules/entries.ts";
import type { Press } from "../../../src/features/call-table/rules/functions.ts";
import { findingOf, requestOf } from "../../../src/features/call-table/ui/own-run.ts";
import { run } from "../../../src/machine/run.ts";
import { callTables, type CallRow } from "../../../src/features/call-table/records.ts";

const row = (number: string, tuesday = "1"): CallRow => ({
  number,
  counts: ["0", tuesday, "0", "0", "0", "0", "0"],
});

describe("entries", () => {
  test.each([
    [row("007"), []],
    [row("+44 (0)20 7946-0958", " 12 "), []],
    [row("999", ""), []],
    [row("\u202a+44\u00a020\u20117946–0958\u202c", "\u200b1,200"), []],
    [
      row("555\u0007101"),
      ["A phone number cannot hold an invisible character. Use digits, spaces and dashes."],
    ],
    [row("999", "1,5"), ["Tuesday: “1,5” is not a whole number in digits."]],
    [row(" "), ["This row needs a phone number."]],
    [row("12"), ["A phone number has 3 to 15 digits, and this has 2."]],
    [row("555 O101"), ["A phone number cannot hold “O”. Use digits, spaces and dashes."]],
    [row("0-123"), ["0-123 is already in row 0."]],
    [row("123"), []],
    [row("999", "-1"), ["Tuesday: -1 is below 0."]],
    [row("999", "2.5"), ["Tuesday: “2.5” is not a whole number in digits."]],
    [row("999", "1e3"), ["Tuesday: “1e3” is not a whole number in digits."]],
    [row("999", "100000"), ["Tuesday: 100000 is over 99,999."]],
  ])("%j is told %j", (second, messages) => {
    expect(badEntries([row("0123"), second], 1).map(({ message }) => message)).toEqual(messages);
  });

  test("a bad count or an empty table stops a run, and a bad number does not", () => {
    expect(whyUnusable([row("123"), row("456", "x")])).toContain("Tuesday in row 1");
    expect(whyUnusable([])).toContain("Add a number");
    expect(whyUnusable([row("?")])).toBeUndefined();
  });

  test("a random week has the calls asked for, and keeps the numbers", () => {
    const week = randomWeek(EXAMPLE, 300);
    expect(sum(recordOf(week).flat())).toBe(300);
    expect(week.map(({ number }) => number)).toEqual(EXAMPLE.map(({ number }) => number));
  });

  test.each([null, { rows: [{ number: 7, counts: [] }] }, { rows: [{ number: "", counts: [] }] }])(
    "%j is a damaged table",
    (data) => expect(callTables.read(data, 1)).toBeUndefined(),
  );
});

describe("a student's function", () => {
  const rows = [row("0123", "4"), row("0456", "5")];

  test.each<[Press["name"], string, string]>([
    ["countCalls", "return r[0][n] + r[1][n];", "returned `9`, which is the table’s total"],
    ["countCalls", "return '9';", 'returned `"9"`, but the table’s total for Tuesday is 9'],
    ["printArray", "", "printed nothing"],
    ["randomizeList", "r[1][6] += n;", "from 9 to 10."],
    ["randomizeList", "", "It should have reached 10"],
    ["randomizeList", "r[0][7]++;", "`record[0]` no longer has seven counts"],
    ["randomizeList", "r[1][2] = 0.5;", "left `0.5` in `record[1][2]`"],
    ["randomizeList", "r.pop();", "changed the number of rows"],
  ])("%s { %s } is told %s", async (name, body, message) => {
    const source = `function ${name}(r, n) { ${body} }\nconsole.log("a test");`;
    const press = { name, source, rows, steps: false, argument: 1 };
    const { outcome } = await run({ ...requestOf(press, undefined), trace: false });
    const finding = findingOf(press, outcome);
    expect(finding?.message).toContain(message);
    expect(finding?.rows !== undefined).toBe(finding?.message.includes("took the total"));
  });

  test("takes its labels from the table, and its own longer test still runs", async () => {
    const source = `const phoneNumbers = [1, 2, 3];
      const printArray = (r) => r.forEach((_, i) => console.log(phoneNumbers[i].toString()));
      printArray([[], [], []]);`;
    const press = { name: "printArray", source, rows, steps: false } as const;
    const { outcome } = await run(requestOf(press, [1, 2, 3]));
    expect(outcome.output.slice(outcome.outputBefore)).toBe("0123\n0456\n");
  });
});
