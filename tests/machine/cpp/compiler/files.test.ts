import { WASI } from "@bjorn3/browser_wasi_shim";
import { describe, expect, test, vi } from "vitest";
import { uncachedCompiler } from "../../../../src/machine/cpp/compiler/node.ts";
import { MOST_FILES } from "../../../../src/machine/cpp/compiler/refusal.ts";
import { compile, program } from "./compile.ts";

const MAIN = "int main() {}\n";

test("each source is a module, unless another file includes it", async () => {
  const { modules, problems } = await compile({
    "übung 1.cpp": '\uFEFF#include "lib/box.h"\r\n// #include "lib/size.cpp"\r\nint main() {}',
    "lib/box.h": '#include "../shared.h"\ntemplate <class T> T first();\n#include "box.cpp"',
    "lib/box.cpp": "template <class T> T first() { return {}; }",
    "lib/size.cpp": '#include "../shared.h"\nint size() { return größe(); }',
    "shared.h": "inline int größe() { return 1; }",
  });
  expect(problems).toEqual([]);
  expect(modules).toHaveLength(2);
  expect(modules[1]).toContain("@_Z4sizev");
});

test("a unit is compiled again only if one of its own files has changed", async () => {
  const files = { "a.cpp": MAIN, "b.cpp": '#include "b.h"', "b.h": "int one;" };
  // The disk's cache would answer for Clang from the second run of this test on.
  const compiler = uncachedCompiler();
  await compiler.compile(files);
  const runs = vi.spyOn(WASI.prototype, "start");
  const { modules } = await compiler.compile({ ...files, "b.h": "int two;" });
  expect(runs).toHaveBeenCalledTimes(1);
  runs.mockRestore();
  expect(modules[1]).toContain("@two");
});

test("a compile is not changed by those before it in the same instance", async () => {
  const files = { "a.cpp": program('vector<string> v{"a"}; cout << v[0];', "", "bits/stdc++.h") };
  const first = await uncachedCompiler().compile(files);
  expect(first.modules).toHaveLength(1);
  const compiler = uncachedCompiler();
  const starts = vi.spyOn(WASI.prototype, "start");
  // Together these allocate more than Clang's memory holds.
  for (let n = 0; n < 8; n++)
    await compiler.compile({ "a.cpp": program(n % 2 ? `cout << ${n};` : `cout << x${n};`) });
  expect(await compiler.compile(files)).toEqual(first);
  expect(new Set(starts.mock.contexts).size).toBe(1);
  starts.mockRestore();
});

test("an error in a header is on the header's line", async () => {
  const { problems } = await compile({ "main.cpp": '#include "a.h"', "a.h": "\nint n = m;" });
  expect(problems).toMatchObject([{ file: "a.h", line: 2 }]);
});

test.each([
  ['"Shape.h"', "there is `shape.h`. Capital and small letters must match."],
  ["<shape.h>", '`#include "shape.h"`'],
  ['"circle.h"', "There is no file `circle.h`."],
  ['"/etc/passwd"', "There is no file `/etc/passwd`."],
])("#include %s", async (name, words) => {
  const [first] = (await compile({ "main.cpp": `#include ${name}`, "shape.h": "" })).problems;
  expect(first?.kind).toBe("syntax");
  expect(first?.message).toContain(words);
});

describe("is refused with a reason", () => {
  const doubling = (line: (n: number) => string, times: number) =>
    Array.from({ length: times }, (_, n) => line(n + 1)).join("\n");
  const many = Array.from({ length: MOST_FILES + 1 }, (_, n) => [`${n}.cpp`, ""] as const);

  test.each([
    ["too much source", { "a.cpp": " ".repeat(150_000), "b.h": "é".repeat(30_000) }, "210 KB"],
    ["too many files", Object.fromEntries(many), `the limit is ${MOST_FILES}`],
    ["a path out of the folder", { "a.cpp": MAIN, "../b.h": "" }, "cannot be a file's name"],
    ["endless includes", '#include "main.cpp"\n#include "main.cpp"', "without end"],
    [
      "an endless template",
      "template <int N> struct A : A<N + 1> {};\nA<0> a;",
      /deep|without end/,
    ],
    [
      "an endless constant",
      "constexpr int f() { for (;;); return 1; }\nconstexpr int n = f();",
      "too long",
    ],
    ["nested brackets", `int n = ${"(".repeat(10_000)}1${")".repeat(10_000)};`, "deep"],
    ["nested operators", `int n = ${"!".repeat(100_000)}1;`, "deep"],
    [
      "a macro that doubles",
      `#define M0 1,\n${doubling((n) => `#define M${n} M${n - 1} M${n - 1}`, 40)}\nint a[] = {M40};`,
      "too much to compile",
    ],
    ["a huge initialiser", "struct P { int x = 1; };\nP a[50000000];", "too much to compile"],
  ])("%s", async (_, files, words) => {
    const { problems, modules } = await compile(files);
    expect(problems[0]?.message).toMatch(words);
    expect(modules).toEqual([]);
  });
});
