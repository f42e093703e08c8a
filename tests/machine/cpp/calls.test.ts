import { expect, test } from "vitest";
import { runCpp } from "./run-cpp.ts";

const SOURCE = `#include <algorithm>
#include <cstdlib>
#include <iostream>
#include <string>
#include <vector>
using namespace std;
const int SIZE = 4, LETTERS = 6; // SIZE = 9
struct Node { int value; Node* next; };
struct Pet { string name; int age; };
struct Id { int n; };
int table[SIZE] = {7};
int countCalls(const int record[][2], int rows, int day) { return record[rows - 1][day]; }
int find(int a[], int target, int n) { return a[n - 1] == target; }
void turn(int a[], int lo, int hi) { swap(a[lo], a[hi]); }
int split(int a[], int lo, int mid, int hi) { return a[lo] + a[mid] + a[hi]; }
void order(vector<string>& words) { sort(words.begin(), words.end()); }
string join(string a, const string& b, char c) { a += c; return a + b; }
vector<int> grown(vector<int> v) { v.push_back(1); return v; }
string* load(string name, int& size) { size = 1; return new string[4]{name}; }
Node* dropFirst(Node* head) { Node* rest = head->next; delete head; return rest; }
Node* forgetFirst(Node* head) { Node* rest = head->next; head->next = nullptr; new Node(*head); return rest; }
Pet older(Pet pet, Id id) { pet.age += id.n; return pet; }
void bump(int& n, double* x, bool& flag) { n++; *x /= 2; flag = !flag; }
void fill(char guess[]) { guess[0] = 'A'; }
void show(int a[], int n) { cout << "flat"; }
void show(int a[][2], int n) { cout << "grid"; }
long long wide(long long n) { return n * 2; }
int draw() { return rand(); }
struct Point { int x, y; };
bool isOne(Point* a, Point* b) { return a == b; }
int main() { char code[SIZE]; for (char& c : code) c = 'A' + LETTERS; cout << "main"; }`;

const LONG = "a word too long to lie inside its string";

test.each([
  [
    "countCalls",
    [
      [
        [1, 2],
        [3, 4],
      ],
      1,
    ],
    4,
  ],
  ["find", [[5, 6], 6], 1],
  ["turn", [[1, 2, 3]], undefined, [[3, 2, 1]]],
  ["split", [[1, 20, 300, 4000]], 4021],
  ["order", [["é", LONG, "b"]], undefined, [[LONG, "b", "é"]]],
  ["join", [LONG, "z", "-"], `${LONG}-z`],
  ["grown", [[5]], [5, 1]],
  ["load", ["owl"], ["owl"]],
  ["older", [{ name: LONG, age: 1 }, { n: 2 }], { name: LONG, age: 3 }],
  ["bump", [1, 3, false], undefined, [2, 1.5, true]],
  ["fill", [new Array(2)], undefined, [Object.assign(new Array(2), ["A"])]],
  ["wide", [2 ** 40], 2 ** 41],
])("%s is given plain data, and gives it back", async (name, args, returned, after = args) => {
  for (const trace of [true, false]) {
    const { outcome } = await runCpp(SOURCE, { call: { name, args }, trace });
    expect(outcome).toMatchObject({ status: "finished", problems: [], output: "" });
    expect(outcome.call).toEqual({ name, returned, args: after });
  }
});

const call = async (name: string, args: unknown[], more = {}) =>
  (await runCpp(SOURCE, { call: { name, args, ...more }, trace: false })).outcome;

test("linked objects keep their sharing, and may be deleted or leaked", async () => {
  const list = { value: 1, next: { value: 2, next: null } };
  expect(await call("dropFirst", [list])).toMatchObject({
    problems: [],
    call: { returned: list.next, args: ["[dangling pointer]"] },
  });
  expect((await call("forgetFirst", [list])).problems).toMatchObject([{ kind: "leak" }]);
});

test("an object as small as a pointer can be pointed to twice", async () => {
  const point = { x: 1, y: 2 };
  expect((await call("isOne", [point, point])).call?.returned).toBe(true);
  expect((await call("isOne", [point, { ...point }])).call?.returned).toBe(false);
});

test("an overload is chosen by the data, and a wrong prototype is shown", async () => {
  expect((await call("show", [[1]])).output).toBe("flat");
  expect((await call("show", [[[1, 2]]])).output).toBe("grid");
  expect((await call("countCalls", ["Monday"])).problems).toMatchObject([
    {
      isUncallable: true,
      line: 12,
      message: expect.stringContaining("(const int record[][2], int rows, int day)"),
    },
  ]);
  expect((await call("countcalls", [])).problems).toMatchObject([{ isUncallable: true }]);
});

test("a call can be seeded, and watched for library functions", async () => {
  expect((await call("draw", [], { seed: 42 })).call?.returned).toBe(71876166);
  const watch = { builtins: ["sort", "set"] };
  const used = async (name: string) =>
    (await runCpp(SOURCE, { call: { name, args: [[]] }, watch, trace: false })).outcome.watched;
  expect((await used("order"))?.builtins).toEqual(["sort"]);
  expect((await used("grown"))?.builtins).toEqual([]);
});

test("constants are replaced, and variables read from main and from the globals", async () => {
  const request = { constants: { SIZE: 2, LETTERS: 1 }, read: ["code", "table", "none"] };
  const { outcome } = await runCpp(SOURCE, request);
  expect(outcome.variables).toEqual({ code: ["B", "B"], table: [7, 0] });
});

test("a run finds nothing of the one before it, in its globals, stack or heap", async () => {
  const source = `int seen[100];
int visit(bool writes, int n) {
  int local[1000], varying[n], *block = new int[1000];
  int* places[] = {local, varying, block, seen};
  if (writes) for (int* place : places) place[1] = 7;
  int value = places[n - 1000][1] > 0 ? 7 : 0;
  delete[] block;
  return value;
}`;
  const visit = async (writes: boolean, place: number) =>
    (await runCpp(source, { call: { name: "visit", args: [writes, 1000 + place] } })).outcome;
  const found = [];
  for (const place of [0, 1, 2, 3]) {
    expect((await visit(true, place)).call?.returned).toBe(7);
    const { problems, call } = await visit(false, place);
    found.push(problems[0]?.kind ?? call?.returned);
  }
  expect(found).toEqual(["uninitialized", "uninitialized", "uninitialized", 0]);
});
