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
    const press: Press = { name, language: "typescript", source, rows, steps: false, argument: 1 };
    const { outcome } = await run({ ...requestOf(press, undefined), trace: false });
    const finding = findingOf(press, outcome);
    expect(finding?.message).toContain(message);
    expect(finding?.rows !== undefined).toBe(finding?.message.includes("took the total"));
  });

  test("takes its labels from the table, and its own longer test still runs", async () => {
    const source = `const phoneNumbers = [1, 2, 3];
      const printArray = (r) => r.forEach((_, i) => console.log(phoneNumbers[i].toString()));
      printArray([[], [], []]);`;
    const press = {
      name: "printArray",
      language: "typescript",
      source,
      rows,
      steps: false,
    } as const;
    const { outcome } = await run(requestOf(press, [1, 2, 3]));
    expect(outcome.output.slice(outcome.outputBefore)).toBe("0123\n0456\n");
  });
});

describe("in C++", () => {
  const source = (type: string, numbers: string): string => `#include <cstdlib>
#include <iostream>
using namespace std;
const int ROWS = 2;
${type} phoneNumbers[ROWS] = {${numbers}};
void printArray(int record[][7], int rows) {
  for (int i = 0; i < rows; i++) cout << phoneNumbers[i] << ":" << record[i][0] << " ";
}
int countCalls(const int record[][7], int rows, int day) {
  int total = 0;
  for (int i = 0; i < rows; i++) total += record[i][day];
  return total;
}
void randomizeList(int record[][7], int rows, int calls) {
  for (int i = 0; i < calls; i++) record[rand() % rows][rand() % 7]++;
}
int main() { int n; cin >> n; }`;
  async function pressed(name: Press["name"], code: string, argument?: number) {
    const rows = EXAMPLE.slice(0, 3);
    const press: Press = { name, language: "cpp", steps: false, source: code, rows, argument };
    const { outcome } = await run(requestOf(press));
    return { output: outcome.output, ...findingOf(press, outcome) };
  }

  test.each([
    ["string", '"1", "2"', "07700 900123:3 07700 900456:5 020 7946 0958:0 ", undefined],
    ["const long long", "1, 2", "7700900123:3 7700900456:5 2079460958:0 ", undefined],
    ["int", "1, 2", "700900123:3 700900456:5 79460958:0 ", expect.stringContaining("last nine")],
  ])("labels of type %s are the table's", async (type, numbers, output, message) => {
    expect(await pressed("printArray", source(type, numbers))).toEqual({ output, message });
  });

  test("the other two are given the rows, then the day or the calls", async () => {
    const code = source("int", "1, 2");
    expect((await pressed("countCalls", code, 2)).message).toContain("returned `12`, which is");
    expect(await pressed("randomizeList", code, 30)).toMatchObject({
      message: "Your `randomizeList` took the total from 44 to 74.",
      isAmiss: false,
    });
  });
});
