import { expect, test } from "vitest";
import { localCpp } from "../../../src/machine/cpp/local.ts";
import { record, shown, story, variablesOf } from "./recorded.ts";

test("statements, loops and calls are steps", async () => {
  const { trace } = await record(
    `
string greeting = "hi";
void exchange(int& x, int& y) { int t = x; x = y; y = t; }
int main() {
  int n;
  cin >> n;
  int a[] = {3, 1}, grid[2][2] = {};
  for (int i = 0; i < n; i++)
    grid[i][a[1]] =
        twice(a[i]);
  exchange(a[0], a[1]);
  swap(a[0], a[1]);
  vector<string> words;
  words.push_back(greeting);
  for (const string& word : words) if (word[0] == 'h' && word < "z") cout << word;
  do n--; while (n > 0);
  while (true) break;
}`,
    {
      input: ["1"],
      modules: {
        "standard.h": "#include <bits/stdc++.h>\nusing namespace std;\nint twice(int);",
        "twice.cpp": "int twice(int x) {\n  return 2 * x;\n}",
      },
    },
  );
  expect(story(trace)).toMatchInlineSnapshot(`
    [
      "2 greeting is set to "hi".",
      "4 main is called.",
      "5 n has no value yet.",
      "6 The program reads "1" and n is set to 1.",
      "7 a starts as [3, 1] and grid starts as [[0, 0], [0, 0]].",
      "8 i starts at 0, which is less than n = 1, so the loop goes on.",
      "9 twice is called with x = 3.",
      "2 twice returns 6.",
      "9 grid[0][1] changes from 0 to 6.",
      "8 i is now 1, which is not less than n = 1, so the loop ends.",
      "11 exchange is called with x as another name for a[0] and y as another name for a[1].",
      "3 t takes 3 from x.",
      "3 1 is copied from y to x (which is a[0]).",
      "3 3 is copied from t to y (which is a[1]), which completes the swap of 3 and 1.",
      "3 exchange reaches its end and returns.",
      "12 a[0] = 1 and a[1] = 3 swap places.",
      "13 words starts as [].",
      "14 push_back adds "hi" to the end of words.",
      "15 The loop takes its next turn: word is another name for words[0].",
      "15 word[0] = 'h' equals 'h' and word = "hi" comes before "z", so this branch runs.",
      "15 The program prints hi.",
      "15 Nothing is left to visit, so the loop ends.",
      "16 n changes from 1 to 0.",
      "16 n = 0 is not greater than 0, so the loop ends.",
      "17 The condition is always true, so the loop goes on.",
      "17 break jumps out.",
      "18 main returns 0.",
    ]
  `);
  expect(
    trace.at(trace.find(0, 1, { file: "main.cpp", line: 10 }) ?? 0).stack.at(-1),
  ).toMatchObject({ name: "twice", file: "twice.cpp" });
});

test("constructors, destructors, callbacks and exceptions are stepped, and the library is not", async () => {
  const { trace } = await record(`
struct Guard {
  int id;
  Guard(int n) : id(n) {}
  ~Guard() { id = 0; }
};
void risky() {
  Guard inner(2);
  throw runtime_error("no");
}
int main() {
  {
    Guard outer(1);
  }
  try {
    risky();
  } catch (const exception& error) {
  }
  int a[] = {1, 2};
  sort(a, a + 2, [](int x, int y) { return x > y; });
  map<string, int> counts;
  counts["b"]++;
  queue<int> line;
  line.push(1); line.push(2); line.pop();
  return 0;
}`);
  expect(story(trace)).toMatchInlineSnapshot(`
    [
      "11 main is called.",
      "13 The constructor of outer runs with n = 1.",
      "4 1 is copied from n to id.",
      "4 The constructor ends.",
      "13 outer starts as Guard { id: 1 }.",
      "14 The destructor of outer runs.",
      "5 id changes from 1 to 0.",
      "5 The destructor ends.",
      "16 risky is called.",
      "8 The constructor of inner runs with n = 2.",
      "4 2 is copied from n to id.",
      "4 The constructor ends.",
      "8 inner starts as Guard { id: 2 }.",
      "9 The program throws runtime_error.",
      "10 The destructor of inner runs.",
      "5 id changes from 2 to 0.",
      "5 The destructor ends.",
      "16 The error ends risky.",
      "17 catch takes the error as error.",
      "19 a starts as [1, 2].",
      "20 sort starts on a, and will call the unnamed function.",
      "20 The unnamed function is called with x = 2 and y = 1; x = 2 is greater than y = 1, and it returns true.",
      "20 sort turns a into [2, 1] with 1 comparison.",
      "21 counts starts as map {}.",
      "22 counts["b"] changes from 0 to 1.",
      "23 line starts as [].",
      "24 push adds 1 to the end of line.",
      "24 push adds 2 to the end of line.",
      "24 pop takes the first value off line.",
      "25 main returns 0.",
    ]
  `);
  expect(Object.keys(shown(trace.at(trace.steps)))).toEqual(["a", "counts", "line"]);
});

test("structured bindings are variables, and a pointer's truth is a comparison", async () => {
  const { trace } = await record(`
struct Point { int x, y; };
int main() {
  Point points[] = {{1, 2}};
  for (auto& [across, down] : points) down = across + 4;
  auto [x, y] = points[0];
  int* p = nullptr;
  if (!p) y++;
}`);
  expect(story(trace).slice(2, -1)).toMatchInlineSnapshot(`
    [
      "5 The loop takes its next turn: across is set to 1, the value of points[0].x and down is set to 2, the value of points[0].y.",
      "5 down changes from 2 to 5.",
      "5 Nothing is left to visit, so the loop ends.",
      "6 x is set to 1 and y is set to 5.",
      "7 p is set to nullptr.",
      "8 p is nullptr, so this branch runs.",
      "8 y changes from 5 to 6.",
    ]
  `);
  expect(shown(trace.at(trace.steps))).toEqual({
    points: "[Point { x: 1, y: 5 }]",
    x: "1",
    y: "6",
    p: "nullptr",
  });
});

test("a base class's constructor and destructor are steps of their own", async () => {
  const { trace } = await record(`
struct Animal { Animal() {} virtual ~Animal() {} };
struct Dog : Animal { Dog() {} ~Dog() {} };
int main() { Dog rex; }`);
  expect(story(trace).filter((sentence) => sentence.includes("runs"))).toEqual([
    "4 The constructor of rex runs.",
    "3 The Animal constructor of rex runs.",
    "4 The destructor of rex runs.",
    "3 The Animal destructor of rex runs.",
  ]);
});

const ENDINGS = `
int zero() { return 0; }
int main() {
  int how, turns = 0;
  cin >> how;
  while (how == 1) turns++;
  int share = 6 / zero();
}`;

test("a fault's step shows the variables as they stood", async () => {
  const { trace, outcome } = await record(ENDINGS, { input: ["0"] });
  const last = trace.at(outcome.steps);
  expect([last.line, last.resumed, shown(last)]).toEqual([
    7,
    true,
    { how: "0", turns: "0", share: "?" },
  ]);
});

test("a run waits for input, and stops at the step limit", async () => {
  const waiting = await record(ENDINGS);
  expect([waiting.outcome.status, waiting.trace.at(waiting.trace.steps).line]).toEqual([
    "waiting",
    5,
  ]);
  const { trace, outcome } = await record(ENDINGS, { input: ["1"], limits: { steps: 500 } });
  expect(outcome).toMatchObject({
    steps: 500,
    problems: [{ kind: "steps", line: 6, canRunUntraced: true }],
  });
  expect(trace.steps).toBe(500);
});

test("steps are sent while the run goes on", async () => {
  const sent: number[] = [];
  const source = "int main() { for (int i = 0; i < 50000; i++); }";
  await localCpp().execute(
    { file: "main.cpp", source },
    { onChunk: ({ steps }) => sent.push(steps.length) },
  );
  expect(sent.length).toBeGreaterThan(2);
});

test("keys, iterators and pointers to members are named as the program knows them", async () => {
  const { trace } = await record(
    `
struct Pet { int age; };
enum Colour { RED, GREEN };
int main() {
  map<char, int> counts; counts['a']++;
  map<Colour, int> votes; votes[GREEN] = 1;
  map<pair<int, int>, int> seen; int& times = seen[{1, 2}];
  set<int> ids; auto added = ids.insert(7);
  int Pet::* member = &Pet::age;
  cin >> times >> times;
}`,
    { input: ["1", "2"] },
  );
  const told = story(trace).join("\n");
  for (const words of [
    "counts['a'] changes from 0 to 1",
    "votes[GREEN] changes from 0 to 1",
    "times is another name for seen[…]",
    "member is set to pointer to member",
    'The program reads "1" and "2"',
  ])
    expect(told).toContain(words);
  const types = variablesOf(trace.at(trace.steps - 1)).map(({ type }) => type);
  expect(types).toContain("pair<iterator, bool>");
});
