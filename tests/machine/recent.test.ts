import { expect, test } from "vitest";
import { compile } from "../../src/machine/typescript/compile/compile.ts";
import { compileOnce } from "../../src/machine/typescript/compile/recent.ts";
import type { RunRequest } from "../../src/machine/request.ts";

const FIRST: RunRequest = {
  source: 'import { k } from "./k.ts";\nconst N = 1;\nfunction f() {}\nfunction g() {}\nf(k);',
  modules: { "k.ts": "export const k = 1;" },
  call: { name: "f", args: [1] },
};

test("new arguments reuse the compiled program", () => {
  const call = { name: "f", args: [2] };
  const again = compileOnce({ ...FIRST, call });
  expect(again.modules).toBe(compileOnce(FIRST).modules);
  expect(again.call).toBe(call);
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
