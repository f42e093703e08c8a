import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { stepbook } from "./stepbook.ts";

const folder = mkdtempSync(join(tmpdir(), "stepbook-"));
afterAll(() => rmSync(folder, { recursive: true }));

function file(name: string, content: string | Buffer): string {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

test("prints a line of JSON for each program, and exits with 1 if any has a problem", () => {
  file("shout.ts", "export const shout = (text: string) => text.toUpperCase();");
  const reader = `import { readFile, readLine } from "stepbook"; import { shout } from "./shout";
    const a = [2, 1]; console.log(shout(readFile(readLine("? "))), a[0] > a[1]);`;
  const { stdout, status } = stepbook(
    "run",
    file("reader.ts", reader),
    file("leak.ts", 'import { alloc } from "stepbook";\nalloc(1);'),
    file("binary.ts", Buffer.from([0, 1, 2])),
    ...["--input", file("typed.txt", "\uFEFFw.txt\r\n"), "--json"],
    ...["--file", file("w.txt", Buffer.from("\uFEFFcafé", "utf16le"))],
  );
  expect(
    stdout
      .trimEnd()
      .split("\n")
      .map((line) => JSON.parse(line)),
  ).toMatchObject([
    { status: "finished", output: "? CAFÉ true\n", comparisons: 1, steps: 5, problems: [] },
    { status: "finished", problems: [{ kind: "leak", line: 2 }] },
    { status: "error", problems: [{ message: expect.stringContaining("not a text file") }] },
  ]);
  expect(status).toBe(1);
});

test("a seed repeats a run, and only the program's output goes to standard output", () => {
  const dice = file("dice.ts", "console.log(Math.random(), Date.now());");
  const first = stepbook("run", dice, "--seed", "4");
  expect(first).toMatchObject({ status: 0, stdout: expect.stringMatching(/^0\.\d+ \d+\n$/) });
  expect(stepbook("run", dice, "--seed", "4", "--no-trace").stdout).toBe(first.stdout);
});

test.each([
  [["run", "nowhere.ts"], "Cannot read nowhere.ts: there is no such file."],
  [["run", "x.ts", "--seed", "one"], '--seed takes a whole number, not "one".'],
  [["run", "--fast"], "Unknown option '--fast'"],
  [["walk"], 'There is no command "walk".'],
])("%j is a wrong call", (args, message) => {
  expect(stepbook(...args)).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
});
