import { expect, test } from "vitest";
import { pasteInto, type Box } from "../../../src/features/call-table/rules/paste.ts";

const TABLE = [{ number: "111", counts: Array<string>(7).fill("9") }];
const paste = (text: string, box: Box = { row: 0 }) =>
  pasteInto(TABLE, box, text)?.rows?.map(({ number, counts }) => `${number}:${counts.join()}`);

const ROWS = [
  ["07700 900123", ..."3140200"],
  ["020 7946 0958", ..."0422701"],
];
const EXPECTED = ["07700 900123:3,1,4,0,2,0,0", "020 7946 0958:0,4,2,2,7,0,1"];
const HEADING = ["Phone number", "Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];
const written = (rows: string[][], separator = "\t"): string =>
  rows.map((cells) => `${cells.join(separator)}\r\n`).join("");

test.each(["\t", ",", ", ", ";", " | ", " ", "   "])("reads cells divided by %j", (separator) => {
  expect(paste(written(ROWS.slice(0, 1), separator))).toEqual(EXPECTED.slice(0, 1));
  expect(paste(written(ROWS, separator))).toEqual(EXPECTED);
  expect(paste(written([HEADING, ...ROWS], separator))).toEqual(EXPECTED);
  expect(paste(written(ROWS, separator), { row: 0, day: 3 })).toEqual(EXPECTED);
});

test.each([
  ["a title and empty rows", [["Week 3 calls"], [""], HEADING, ROWS[0], ["", ""], ROWS[1]]],
  ["a heading in another language", [["Nummer", "Lun", "Mar"], ...ROWS]],
  ["a heading of days alone", [HEADING.slice(1), ...ROWS]],
  ["Sunday first", [HEADING, ...ROWS].map((c) => [c[0], c[7], ...c.slice(1, 7)])],
  [
    "quotes",
    [['"Phone\nnumber"', ...HEADING.slice(1)], ...ROWS.map((c) => c.map((t) => `"${t}"`))],
  ],
  [
    "totals",
    [
      [...ROWS[0], "10"],
      [...ROWS[1], "16"],
      ["Total", ..."3562901", "26"],
    ],
  ],
  ["other columns", [["Name", ...HEADING, "Total"], ...ROWS.map((c) => ["Ada", ...c, "1"])]],
])("reads a block with %s", (_, rows) => {
  expect(paste(written(rows))).toEqual(EXPECTED);
});

test("a block of counts, or a column, begins at its box", () => {
  expect(paste("1\t2\n\t4", { row: 0, day: 5 })).toEqual(["111:9,9,9,9,9,1,2", ":0,0,0,0,0,,4"]);
  expect(paste("1,200\n\n2", { row: 0, day: 6 })?.map((row) => row.slice(-6))).toEqual([
    ",1,200",
    "0,0,0,",
    ",0,0,2",
  ]);
  expect(paste("1 2 3 4 5 6 7")).toEqual(["111:1,2,3,4,5,6,7"]);
  expect(paste("555 0101\n555 0102")).toEqual(["555 0101:9,9,9,9,9,9,9", "555 0102:0,0,0,0,0,0,0"]);
});

test("one entry is left to its box", () => {
  for (const text of [
    "+33 1 23 45 67 89",
    "07700 900123\r\n",
    "(555) 123-4567",
    "Tel: 555 0101",
    "",
  ]) {
    expect(pasteInto(TABLE, { row: 0 }, text)).toBeUndefined();
  }
  expect(pasteInto(TABLE, { row: 0, day: 0 }, "1,200")).toBeUndefined();
});

test.each([
  ["020 7946 0958 0 4 2 2 7 0", "it is unclear where a phone number ends"],
  ["07700 900123 3 1 4 0", "it is unclear where a phone number ends"],
  [written([[...ROWS[0], "5"]]), "it has 9 columns, and from that box there is room for 8"],
  [written(Array<string[]>(21).fill(ROWS[0])), "that would make 21 rows, and the table holds 20"],
  [written([HEADING]), "it has no phone numbers or counts"],
  ["1\t".repeat(1e6), "the table holds up to 20 numbers"],
])("changes nothing, and says why (%#)", (text, why) => {
  expect(pasteInto(TABLE, { row: 0 }, text)).toEqual({
    message: expect.stringContaining(`Nothing was pasted: ${why}`),
  });
});
