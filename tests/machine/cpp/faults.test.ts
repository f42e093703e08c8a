import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { runCpp } from "./run-cpp.ts";

const source = readFileSync(new URL("faults.cpp", import.meta.url), "utf8");
const lines = source.split("\n");
const numbers = [...source.matchAll(/^ {4}case (\d+):/gm)].map(([, number]) => number);

test.each([true, false])("each fault is named on its own line (traced: %s)", async (trace) => {
  const reached = new Set();
  for (const number of numbers) {
    const { outcome } = await runCpp(source, { input: [number], trace });
    const [{ kind, line, message }] = outcome.problems;
    const [, wanted, says = ""] = /\/\/ ([\w-]+): (.*)/.exec(lines[line - 1]) ?? [];
    expect.soft(kind, `case ${number}, line ${line}: ${message}`).toBe(wanted);
    for (const part of says.split(" … ")) expect.soft(message, `case ${number}`).toContain(part);
    reached.add(line);
  }
  expect(reached.size).toBe(numbers.length);
});

const link = async (source: string, modules = {}) =>
  (await runCpp(source, { modules, trace: false })).outcome.problems;

test("what is declared and never defined is reported where it is used", async () => {
  const problems = await link(`struct Pet { static int count; void feed(int); };
    void grow(int&);
    void grow(int) {}
    int main() {
      Pet().feed(1);
      void (*f)(int&) = grow;
      return Pet::count;
    }`);
  expect(problems.toSorted((a, b) => a.line - b.line)).toMatchObject([
    { kind: "syntax", line: 5, message: expect.stringContaining("`Pet::feed` is declared") },
    { kind: "syntax", line: 6, message: expect.stringContaining("its parameters differ") },
    { kind: "syntax", line: 7, message: expect.stringContaining("static member `Pet::count`") },
  ]);
});

test("a function that a header defines twice, and a missing main, are reported", async () => {
  const modules = { "a.h": "\nint one() { return 1; }", "b.cpp": '#include "a.h"' };
  expect(await link('#include "a.h"', modules)).toMatchObject([
    { message: expect.stringContaining("no `main` function") },
    { file: "a.h", line: 2, message: expect.stringContaining("more than one file") },
  ]);
});
