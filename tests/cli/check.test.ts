import { expect, test } from "vitest";
import { stepbook } from "./stepbook.ts";

const FOLDER = "content/sorting/bubble-sort/exercises/finish-bubble-sort";
const NOT_TEXT = "node_modules/@jitl/quickjs-wasmfile-release-sync/dist/emscripten-module.wasm";

const check = (...args: string[]) => stepbook("check", ...args);

test("gives a line of JSON for each answer, and exit code 1 if any fails", () => {
  const files = [`${FOLDER}/mistakes/descending.ts`, NOT_TEXT, `${FOLDER}/solution.ts`];
  const { stdout, status } = check("finish-bubble-sort", ...files, "--json");
  const lines = stdout.trimEnd().split("\n");
  expect(lines.map((line) => JSON.parse(line) as unknown)).toMatchObject([
    {
      file: files[0],
      passed: false,
      failures: [{ expected: "[1, 2]", actual: "[2, 1]", mistake: { name: "descending" } }],
    },
    { passed: false, failures: [{ message: expect.stringContaining("Cannot read the answer") }] },
    { file: files[2], passed: true, failures: [] },
  ]);
  expect(status).toBe(1);
});

test("exits with 0 for a pass, and with 2 for an exercise that does not exist", () => {
  const solution = `${FOLDER}/solution.ts`;
  expect(check("finish-bubble-sort", solution)).toMatchObject({
    status: 0,
    stdout: `${solution}: passed\n`,
  });
  const { status, stderr } = check("bubble", solution);
  expect(stderr).toMatch(/There is no exercise "bubble"\. The book has: .*finish-bubble-sort/);
  expect(status).toBe(2);
});
