import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";

const CASES = "tests/features/games/cases/words";

function words(...args: string[]) {
  const main = ["src/cli/stepbook.js", "words"];
  return spawnSync(process.execPath, [...main, ...args], { encoding: "utf8" });
}

test("prints the words, with the report apart", () => {
  const { status, stdout, stderr } = words(`${CASES}/titled.txt`);
  expect([status, stdout]).toEqual([0, "four\nplant\ncafé\nowl\n"]);
  expect(stderr).toContain("4 words. Skipped 2 entries");
});

test("prints a line of JSON a file, and goes on past a refused one", () => {
  const { status, stdout } = words("--json", `${CASES}/empty.txt`, `${CASES}/spreadsheet.csv`);
  expect(status).toBe(1);
  expect(
    stdout
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line)),
  ).toMatchObject([
    { file: `${CASES}/empty.txt`, error: expect.stringContaining("it holds no words") },
    { words: ["four", "plant", "café", "owl"], skipped: 1 },
  ]);
});

test("a missing file is a wrong call", () => {
  const { status, stderr } = words("Nope.txt");
  expect(status).toBe(2);
  expect(stderr).toContain("Cannot read Nope.txt: there is no such file.");
});
