import { expect, test } from "vitest";
import { compile } from "../../src/machine/typescript/compile/compile.ts";
import { compileOnce } from "../../src/machine/typescript/compile/recent.ts";
import type { RunRequest } from "../../src/machine/request.ts";
import { run } from "../../src/machine/run.ts";

const FIRST: RunRequest = {
  source: 'import { k } from "./k.ts";\nconst N = 1;\nfunction f() {}\nfunction g() {}\nf(k);',
  modules: { "k.ts": "export const k = 1;" },
  call: { name: "f", args: [1] },
};

test("a program that is run again gets its new arguments", async () => {
  const source = "const twice = (n) => 2 * n;";
  for (const n of [1, 2, 1]) {
    const { outcome } = await run({ source, call: { name: "twice", args: [n] } });
    expect(outcome.call?.returned).toBe(2 * n);
  }
});

test.each<Partial<RunRequest>>([
  { file: "other.ts" },
  { source: "function f() {}" },
  { modules: { "k.ts": "export const k = 2;" } },
  { trace: false },
  { constants: { N: 2 } },
  { recordFrom: { line: 5 } },
  { read: ["N"] },
  { call: { name: "g", args: [1] } },
])("%j is compiled afresh", (change) => {
  compileOnce(FIRST);
  const request = { ...FIRST, ...change };
  expect(JSON.stringify(compileOnce(request))).toBe(JSON.stringify(compile(request)));
});
