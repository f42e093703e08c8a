import { expect, test } from "vitest";
import { SourceFile } from "../../../src/machine/cpp/record/source/source-file.ts";

function statements(source: string): string[] {
  const file = new SourceFile(0, source);
  return [...new Set(file.statements)]
    .filter(({ kind }) => kind !== "brace")
    .map(({ kind, test, first, last }) => `${test ?? kind}: ${file.text(first, last + 1)}`);
}

test("comments, strings and the preprocessor hide their brackets", () => {
  expect(
    statements(`#define OPEN { \\
  (
#if 0
}
#endif
void f() { // }
  g("};", '}', R"x(" ; )")x", 1'000); /* ; { */ h();
}`),
  ).toEqual([
    "enter: void f() {",
    `expression: g("};", '}', R"x(" ; )")x", 1'000);`,
    "expression: h();",
    "leave: }",
  ]);
});

test("each kind of statement is told apart", () => {
  expect(
    statements(`template <class T = int> struct S : Base { public: int a[2] = {1, 2};
  S() : a{1}, b(2),
        c(3) {}
  bool operator==(S& o) const {
    for (auto x : c ? a : b) do x++; while (x);
    switch (k) { case A::B: break; default: throw 1; }
    try { sort(v, [&](int x) { return x; }); } catch (...) {}
  } };`),
  ).toEqual([
    "expression: template <class T = int> struct S : Base {",
    "expression: int a[2] = {1, 2};",
    "enter: S()",
    "expression: : a{1}, b(2),",
    "expression: c(3)",
    "leave: }",
    "enter: bool operator==(S& o) const {",
    "each: for (auto x : c ? a : b)",
    "expression: x++;",
    "loop: while (x)",
    "switch: switch (k)",
    "break: break;",
    "throw: throw 1;",
    "expression: sort(v, [&](int x) { return x; });",
    "enter: [&](int x) {",
    "return: return x;",
    "leave: }",
    "catch: catch (...)",
    "leave: }",
  ]);
});

test("columns count bytes, as Clang's do, whatever ends the lines", () => {
  const file = new SourceFile(0, 'f();\r\ng("é😀"); if (a[i] + 1 <= N && b) h();');
  const operator = file.tokenAt(2, 27);
  expect(file.tokens[operator].text).toBe("<=");
  expect([file.operand(operator, -1), file.operand(operator, 1)]).toEqual(["a[i] + 1", "N"]);
});
