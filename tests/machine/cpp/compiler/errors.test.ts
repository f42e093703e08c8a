import { describe, expect, test } from "vitest";
import { compile, includes, program } from "./compile.ts";

const POINT = "struct Point { int x, y; };";

/** The body of `main`, what is said of it, and what stands above `main`. */
const IN_MAIN: [string, string, string?][] = [
  ["int a = 1\nint b = 2;", "A `;` is missing here."],
  ["int total = 0; cout << totl;", "`totl` has not been declared. Did you mean `total`?"],
  ["cout << 1 << end1;", "C++ writes `endl`"],
  ["string s; s.lenght();", "Did you mean `length`?"],
  ["Box b; b.widht = 1;", "Did you mean `width`?", "struct Box { int width; };"],
  ["int x = 1; if (x > 1) {} else (x < 1) { x++; }", "`else` takes no condition."],
  ["count = 1;", "`count` has not been declared. Check its spelling"],
  ["If (1 < 2) cout << 1;", "C++ writes `if`, not `If`."],
  ["int n; cin << n;", "Input is read with `>>`, not `<<`."],
  ['int n; cin >> "Age: " >> n;', "`>>` reads into a variable, not into fixed text."],
  ["string s; cin >> s.c_str();", "`>>` reads into a variable"],
  ["cin.clear(0);", "is needed here, but this is an `int`"],
  ["cout.setf(ios::fixed || ios::showpoint);", "No `setf` takes these arguments."],
  ["int x = 1; cout << 2x;", "To multiply, write `*`."],
  ["string s; s.substring(1);", "Did you mean `substr`?"],
  ['cout >> "hi";', "Output is written with `<<`, not `>>`."],
  ['int n = 1; cout << "n is " n;', "A `<<` is missing"],
  ["int n; cin >> n >> endl;", "`endl` is only for output"],
  ["Point p; cout << p;", "does not know how to print a `Point`", POINT],
  ["cout << f();", "returns nothing", "void f() {}"],
  ["f(1);", "`f` takes 2 arguments, but is given 1.", "void f(int, int) {}"],
  ['f("a");', "The 1st argument of `f` is wrong. An `int` is needed here", "void f(int) {}"],
  ["f(3);", "passed by reference, so it must be a variable", "void f(int& n) {}"],
  ["int a[2]; f(a[]);", "write its name with no `[]`", "void f(int a[]) {}"],
  ["f(int n);", "without their types", "void f(int n) {}"],
  ["cout << max(1, 2.5);", "is given an `int` and a `double`"],
  ["int a[2], b[2]; a = b;", "An array cannot be copied with `=`."],
  ["int a[2]; cout << a.size();", "An array has no members"],
  ["int a[2] = {1, 2, 3};", "more values here than the array has room for"],
  ["int a[2] = {1.5, 2};", "does not fit in an `int`"],
  ["C c; c.n = 1;", "`n` is private in `C`", "class C { int n; };"],
  ["C c;", "no constructor that takes no arguments", "struct C { C(int) {} };"],
  ["const int n = 1; n = 2;", "`n` is `const`"],
  ["string s = 'abc';", "Single quotes hold one character."],
  ['char c = "a";', "Double quotes make a string."],
  ["char c = 'a'; if (c == \"a\") c++;", "Double quotes make a string."],
  ["cout << “hello”;", "`“` is a curly quote"],
  ["int\u00a0n = 1;", "special space"],
  ['cout << "hello;', 'a `"` with no second one'],
  ["int twice(int n) { return 2 * n; }", "A function cannot be defined inside another."],
  ["if (1 > 2); cout << 1; else cout << 2;", "This `else` has no `if`"],
  ["int x = 1; if (x > 0 && < 9) x++;", "must be a whole comparison"],
  ["for (int i = 0, i < 3, i++) {}", "A `for` has three parts"],
  ["cout << 5.0 % 2;", "`%` works only on whole numbers."],
  ["Point* p = new Point; p.x = 1;", "use `->`, not `.`", POINT],
  ["int n = 1; int* p = n;", "put `&` before it"],
  ["string s; cout << s.length;", "needs `()`"],
  ["int n; double n;", "`n` is already declared on line 5."],
  ["string s; switch (s) {}", "`switch` works on whole numbers"],
];

describe("a common error gets a plain sentence above Clang's", () => {
  test.each(IN_MAIN)("%s", async (body, sentence, top) => {
    const { problems, modules } = await compile(program(body, top));
    expect(problems[0]).toMatchObject({ kind: "syntax", file: "main.cpp", line: 5 });
    expect(problems[0]?.message).toContain(sentence);
    expect(problems[0]?.detail).toBeTruthy();
    expect(modules).toEqual([]);
  });

  test.each([
    ["void main() {}", 1, "Write `int main()`."],
    ["#include <iostream>\nint main() { cout << 1; }", 2, "Write `std::cout`, or put `using"],
    ["int main() { f(); }\nvoid f() {}", 1, "not declared until line 2"],
    ["int main() {\nfor (int i = 0; i < 3; i++) {}\nreturn i; }", 3, "declared on line 2"],
    ["struct A { int n; }\nint main() {}", 1, "after the `}` that ends this struct"],
    ["int main() {\nif (1) {\nreturn 0;\n}", 4, "the `{` on line 1"],
    ["int main() {}\n}", 2, "has no `{` to match it"],
    ["int main();\n{ return 0; }", 2, "take the `;` off"],
    ["#include <iostream.h>", 1, "Did you mean `<iostream>`?"],
    ["twice(int n) { return 2 * n; }", 1, "needs a return type"],
    ["void f(int a, b) {}", 1, "as in `int b`"],
    [
      "#include <map>\nstruct P {};\nint main() { std::map<P, int> m; m[P()] = 1; }",
      3,
      "`operator<`",
    ],
    ["#include <unordered_set>\nstruct P {};\nstd::unordered_set<P> s;", 3, "no hash function"],
    ["#include <vectr>", 1, "Did you mean `<vector>`?"],
  ])("%s", async (source, line, sentence) => {
    const [first] = (await compile(source)).problems;
    expect(first).toMatchObject({ kind: "syntax", line });
    expect(first?.message).toContain(sentence);
  });
});

test("an error within a template of the library is on the student's line, and in order", async () => {
  const body = "vector<Point> v;\nsort(v.begin(), v.end());\nint n = ;";
  const source = `${includes("vector", "algorithm")}${POINT}\nint main() { ${body} }`;
  const { problems } = await compile(source);
  expect(problems.map(({ line }) => line)).toEqual([6, 7]);
  expect(problems[0]?.message).toContain("compare a `Point` and a `Point` with `<`");
});

test("columns are in UTF-16 units, after a byte order mark and with any line ending", async () => {
  const line = 'int main() { auto s = "é😀"; return nowhere; }';
  for (const lead of ["\uFEFF", "// ü\r\n", "\r"]) {
    const [first] = (await compile(lead + line)).problems;
    const from = line.indexOf("nowhere") + (lead === "\uFEFF" ? 2 : 1);
    expect(first?.columns).toEqual({ from, to: from + "nowhere".length });
  }
});

test("a missing `;` is marked on the token before it", async () => {
  const [first] = (await compile("int main() {\n  return 42 // done\n}")).problems;
  expect(first).toMatchObject({ line: 2, columns: { from: 10, to: 12 } });
});

test.each([
  ["#include <conio.h>", "`<conio.h>`"],
  ["#include <Windows.h>", "belongs to Windows"],
  ["#include <mutex>", "one thread"],
  ["#include <regex>", "`<regex>`"],
  ["#include <filesystem>", "`<fstream>`"],
  ["#include <sys/socket.h>", "`<sys/socket.h>`"],
  [program("wcout << 1;"), "`wcout`"],
  ["int main() { getch(); }", "`getch`"],
])("what we lack is named: %s", async (source, words) => {
  const [first] = (await compile(source)).problems;
  expect(first?.kind).toBe("unsupported");
  expect(first?.message).toContain(words);
});

test("suspect code gets a warning, and still compiles", async () => {
  const suspects: [string, string][] = [
    ["void a(int n) { if (n = 1) n++; }", "This `=` assigns"],
    ["int b(int v[]) { return sizeof v; }", "An array parameter is only a pointer"],
    ["void c(int n) { if (n > 1); }", "This `;` ends the `if`"],
    ["void d(int n) { while (n > 1); { n--; } }", "the loop's whole body"],
    ["void e(int n) { for (int i = 0; i < 3; i++); { n--; } }", "the loop's whole body"],
    ["int f(int n) { if (n) return 1; }", "without a `return`"],
    ['bool g(const char* s) { return s == "yes"; }', "compares two addresses"],
    ["void h(int n) { n == 1; }", "To assign, write `=`."],
    ["int* i() { int n = 1; return &n; }", "`n` ends when this function returns"],
    ["bool j(int n) { return 1 < n < 9; }", "Write two comparisons"],
    ["int k(int n) { return n++ + ++n; }", "does not say which comes first"],
    ["bool l(int n) { return n != 1 || n != 2; }", "always true"],
    ["int m() { return 'ab'; }", "Single quotes hold one character"],
    ["int n() { return 2 ^ 8; }", "not a power"],
  ];
  const { warnings, modules } = await compile(suspects.map(([code]) => code).join("\n"));
  expect(modules).toHaveLength(1);
  expect(warnings.map(({ line, message }) => [line, message])).toEqual(
    suspects.map(([, words], at): unknown[] => [at + 1, expect.stringContaining(words)]),
  );
});

test("ordinary code gets none", async () => {
  const body = `string s = "abc"; int unused; char* p = "text"; int n = 3; int a[n];
    for (int i = 0; i < s.size(); i++) a[i] = n > 1 && n < 4 || n == 9;
    while (n = n / 2) cout << n;
    printf("%d", s.size());
    switch (n) { case 1: n++; case 2: n--; }`;
  expect(await compile(program(body))).toMatchObject({ problems: [], warnings: [] });
});
