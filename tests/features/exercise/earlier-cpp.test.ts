import { expect, test } from "vitest";
import { bringIn, placesFor } from "../../../src/features/exercise/rules/earlier-answers.ts";
import { asOneFile } from "../../../src/features/exercise/rules/one-file.ts";
import { run } from "../../../src/machine/run.ts";

const GAME = `#include <iostream>
using namespace std;

const int SIZE = 4;
struct Score { int hits; };

int first(int n) {
  return 0; // Bring in your answer.
}

int second(const Score& score);

int main() {
  cout << first(3) << " " << second({5}) << endl;
}

int second(const Score& score) {
  return 0;
}
`;

const FIRST = `#include <iostream>
#include <vector>
#define STEP 2
using namespace std;

const int SIZE = 9, UNUSED = 1;
int n = 100; // Only main uses this one.
int calls;
enum Side { LEFT, RIGHT };
bool isOdd(int);
int second(const struct Score& score);

class Box {
 public:
  Box(int value);
  int value, calls;
};
Box::Box(int value) : value{value}, calls{0} {}
bool operator<(const Box& a, const Box& b) { return a.value < b.value; }

// Says "}" and means it.
bool isEven(int n) { return n == 0 || isOdd(n - 1); }
bool isOdd(int n) { return n != 0 && isEven(n - 1); }

int first(int n) {
  vector<Box> boxes{Box(n), Box(STEP)};
  calls++;
  return (boxes[1] < boxes[0]) + isEven(n) + RIGHT + calls;
}

int main() { cout << first(n) << "test"; }
`;

const SECOND = `#include <cstdlib>
#define SIZE 7
struct Score { int hits; };
static int calls = 10;
int scaled(int value, int by = 2);

int second(const Score& score) {
  return scaled(abs(score.hits)) + SIZE + calls;
}
int scaled(int value, int by) { int calls = by; return value * calls; }
class Box { public: int size() { return 1; } };
`;

const part = (title: string, pass: string, name: string) => ({
  title,
  starter: "const int SIZE = 4;\nstruct Score { int hits; };\n",
  functions: [name],
  pass,
});
const EARLIER = [part("One", FIRST, "first"), part("Two", SECOND, "second")];

test("answers come with what they need and no more, and the one file runs", async () => {
  const { source, notes } = bringIn(GAME, GAME, EARLIER, "cpp");
  const { outcome } = await run({ file: "main.cpp", source });
  expect(outcome.problems, source).toEqual([]);
  expect(outcome.output).toBe("3 24\n");
  expect(source).toMatch(/^#include <iostream>\n#include <vector>\n#include <cstdlib>\nusing/);
  expect(source).toContain('// Says "}" and means it.');
  expect(source).toContain("int calls = by;");
  expect(source).not.toMatch(/UNUSED|"test"|n = 100|int size/);
  expect(notes).toEqual([
    "One: Brought in `first`. `SIZE` keeps the value that it has here.",
    "Two: Brought in `second`. Its `calls` is called `calls2` here, as that name was taken. `SIZE` keeps the value that it has here.",
  ]);
  expect(bringIn(source, GAME, EARLIER, "cpp")).toEqual({ source, notes });
});

test("`main` is no place for an answer", () => {
  expect(placesFor(FIRST, GAME, "cpp")).toEqual(["first"]);
});

test("an open brace, and other parameters, are told of", () => {
  const draft = { ...EARLIER[0], pass: undefined, draft: "int first(int n) {" };
  const other = part("Two", "int second(int a, int b) { return a; }", "second");
  expect(bringIn(GAME, GAME, [draft, other], "cpp").notes).toEqual([
    "One: Left out, because your draft has a syntax error.",
    "Two: Brought in `second`. Your `second` has other parameters than the one it replaces, so check its calls.",
  ]);
});

test("given files are written into the download, once each", () => {
  const modules = {
    "../pet.h": "#pragma once\nint age();\n",
    "../pet.cpp": '#include "pet.h"\nint age() { return 3; }\n',
  };
  expect(asOneFile('#include "../pet.h"\n#include "string"\nint main() {}\n', modules)).toBe(
    'int age();\n#include "string"\nint main() {}\n\n\nint age() { return 3; }\n',
  );
});
