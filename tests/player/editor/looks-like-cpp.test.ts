import { globSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { looksLikeCpp } from "../../../src/player/editor/looks-like-cpp.ts";

test.each([
  "#include <iostream>",
  '#include "words.h"',
  "using namespace std;",
  "std::swap(a[i], a[j]);",
  'cout << "Total";',
  "cout << total << endl;",
  "cin >> guess;",
  "int main() {}",
  "for (int i = 0; i < n; i++) {}",
  "const int SIZE = 4;",
  "int* p = new int[4];",
  "int *p = &x;",
  "void printCode()\n{\n}",
  "void sort(int a[], int n) {}",
  "vector<string> words;",
])("recognises %s", (source) => {
  expect(looksLikeCpp(source)).toBe(true);
});

test.each([
  "// In C++: int* p = new int[4]; std::cout << p;",
  "/*\n#include <iostream>\n*/",
  'console.log("int main() {", `\nint x = 1;`);',
  "const found = /std::sort/.test(text);",
  "const int = 3, double = 2; f(double * int, int & mask); f(double * x === 4);",
  "for (const char of word) {} for (char in (table)) {}",
  "const sum = cin >> 1, carry = cout << 1;",
  "void main();\nvoid function () {}();",
  "class A { #include = 1; long = 2 }",
  "function f(a: string, b: number): void {}",
  "let name: string\nfoo(1)",
])("raises no alarm on %s", (source) => {
  expect(looksLikeCpp(source)).toBe(false);
});

test("tells the book's own programs from their twins", () => {
  for (const file of globSync(["content/**/*.{ts,cpp}", "src/{algorithms,library,trace}/*.ts"])) {
    expect(looksLikeCpp(readFileSync(file, "utf8")), file).toBe(file.endsWith(".cpp"));
  }
});
