import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { HEADERS } from "../../../../src/machine/cpp/library/headers.ts";
import { compile, includes, program } from "./compile.ts";

const OWN_NAMES = `${includes("iostream", "string")}
int count, y1, index, sort, array[3], set;
struct stack { int map; } queue;
template <class T> struct list { T reverse; };
int strlen(const char*) { return 0; }
const int INT_MAX = 9;
int main() { list<int> l{count + y1 + index + sort + array[0] + set + queue.map}; return strlen("") + INT_MAX; }`;

const BUILDS: Record<string, string> = {
  "what <iostream> brings with it": program(
    'string s = to_string(stoi("1")); int a = rand(), b = toupper(max(a, 2)); swap(a, b); getline(cin, s); printf("%ld", time(0)); exit(abs(a));',
  ),
  "globals named as things in other headers": OWN_NAMES,
  "members named as hidden things": `${includes("map", "list", "vector")}int count, set, array, reverse;
    int main() { map<int, int> m{{1, 2}}; list<int> l; l.reverse(); vector<int> v(2); return m.count(count) + *v.begin() + m.begin()->first; }`,
  "a stream that is only referred to": program("", "void save(ofstream& out);"),
  "the `remove` of <cstdio>": program('std::remove("a.txt");'),
  "<bits/stdc++.h>": program(
    "set<int> s{INT_MAX}; cout << setw(3) << sqrt(2);",
    "",
    "bits/stdc++.h",
  ),
  "narrowing of a variable": program("int n = 1; double d = 2; char c{n}; int a[] = {d};"),
  "`register`, and text as `char*`": program('register int n = 0; char* p = "a";'),
  "a macro just after a string": program('printf("%d"END, 1);', '#define END "\\n"'),
  "arrays of variable size, with values": program(
    'int n = 2; int a[n] = {0}, b[n] = {1, n}; double g[n][n] = {{0}}; string s[n] = {"a"}; bool f[n]{}; char t[n] = "a"; int h[n][n] = {{1}, {2, 3}};',
  ),
  "a slip in a template's function that is never used":
    "template <class T> struct Box { int f() { return this->nope; } };\nint main() { Box<int> box; }",
  "`uint`": program("uint n = 1;"),
  "an `operator<` that is not `const`": program(
    "P p[2]{}; min_element(p, p + 2);",
    "struct P { bool operator<(P&) { return true; } };",
    "algorithm",
  ),
  "`main` with no type": "main() { return 0; }",
};

/** A use that lacks its header, and the header. */
const MISSING = [
  ["vector<int> v;", "vector"],
  ["std::map<int, int> m;", "map"],
  ["int a[2]; sort(a, a + 2);", "algorithm"],
  ["int a[2]; find(a, a + 2, 1);", "algorithm"],
  ["int a[2]; remove(a, a + 2, 1);", "algorithm"],
  ["cout << sqrt(2);", "cmath"],
  ["cout << setw(2);", "iomanip"],
  ['cout << strlen("");', "cstring"],
  ["cout << INT_MAX;", "climits"],
  ["cout << numeric_limits<int>::max();", "limits"],
  ["assert(true);", "cassert"],
  ['ifstream in("a");', "fstream"],
  ["stringstream s;", "sstream"],
  ["unique_ptr<int> p;", "memory"],
] as const;

const REFUSED: Record<string, string> = {
  "a global named as a thing that is included": program("count++;", "int count;", "algorithm"),
  "a use before its header": "std::string name();\n#include <string>\nint main() {}",
  "narrowing of a constant": program("char c{300};"),
  "a slip in a template's function that is used":
    "template <class T> struct Box { int f() { return this->nope; } };\nint main() { Box<int>().f(); }",
  "a size that is not whole": program("double n = 2; int* p = new int[n];"),
  "fields named out of order": program("P p{.y = 1, .x = 2};", "struct P { int x, y; };"),
};

describe("builds, as with g++", () => {
  test.each(Object.entries(BUILDS))("%s", async (_, source) => {
    expect((await compile(source)).problems).toEqual([]);
  });
});

describe("is refused, as by g++", () => {
  test.each(MISSING)("%s", async (body, header) => {
    const [first] = (await compile(program(body))).problems;
    expect(first).toMatchObject({ kind: "syntax", line: 5 });
    expect(first?.message).toContain(`needs \`#include <${header}>\``);
  });

  test.each(Object.entries(REFUSED))("%s", async (_, source) => {
    expect((await compile(source)).problems[0]?.kind).toBe("syntax");
  });
});

const hasGxx12 = spawnSync("g++", ["-dumpversion"], { encoding: "utf8" }).stdout?.trim() === "12";

test.skipIf(!hasGxx12)("g++ 12 agrees with these cases", () => {
  const gxx = (input: string) =>
    spawnSync("g++", "-std=c++17 -fsyntax-only -x c++ -".split(" "), {
      input,
      encoding: "utf8",
    });
  for (const source of Object.values(BUILDS)) expect(gxx(source).status, source).toBe(0);
  for (const source of Object.values(REFUSED)) expect(gxx(source).status, source).toBe(1);
  const { stderr } = gxx(program(MISSING.map(([body]) => `{ ${body} }`).join("\n")));
  for (const [at, [body]] of MISSING.entries())
    expect(stderr, body).toMatch(new RegExp(`<stdin>:${5 + at}:\\d+: error`));
});

test("the table of g++'s names covers every header that we have", () => {
  const table = readFileSync("src/machine/cpp/compiler/header/gxx-names.json", "utf8");
  const known = new Set(Object.keys(JSON.parse(table) as object).flatMap((key) => key.split(" ")));
  expect(HEADERS.filter((header) => !known.has(header))).toEqual(["bits/stdc++.h"]);
});

test("a call reaches the student's template, not one from a header that they left out", async () => {
  const own = "template <class I> void reverse(I first, I last) {}";
  const body = "vector<int> v; reverse(v.begin(), v.end());";
  const [ir] = (await compile(program(body, own, "vector"))).modules;
  expect(ir).toMatch(/DISubprogram\(name: "reverse<[^\n]*linkageName: "_Z7reverse/);
  expect(ir).not.toContain("__reverse");
});

test("a name hidden from one program is there for the next", async () => {
  expect((await compile(program("sqrt(4);"))).problems).toHaveLength(1);
  expect((await compile(program("sqrt(4);", "", "cmath"))).problems).toEqual([]);
});

test("giving values to an array of variable size moves no line or column", async () => {
  const line = "int n = 2; int a[n] = {1, 2}; int after = nowhere;";
  const [first] = (await compile(program(line))).problems;
  expect(first).toMatchObject({ line: 5, columns: { from: line.indexOf("nowhere") + 1 } });
});
