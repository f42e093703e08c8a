// C++: compiling and recording against g++, and recording against the TypeScript machine.
import { execFileSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { hold, median, report, timed } from "./figures.ts";
import { holdGrowth } from "./growth.ts";
import { record, sortReversed, sortReversedInCpp } from "./reference.ts";

const ROUNDS = 5;
const FILE = "main.cpp";

const FIRST_YEAR = `#include <iostream>
#include <string>
using namespace std;

double average(const int marks[], int count) {
  int total = 0;
  for (int i = 0; i < count; i++) total += marks[i];
  return static_cast<double>(total) / count;
}

int main() {
  string name = "Ada";
  int marks[] = {72, 85, 64, 91, 78};
  cout << name << " has an average of " << average(marks, 5) << endl;
}`;

const WITH_CONTAINERS = `#include <algorithm>
#include <iostream>
#include <map>
#include <string>
#include <vector>
using namespace std;

int main() {
  vector<string> words = {"to", "be", "or", "not", "to", "be"};
  sort(words.begin(), words.end());
  map<string, int> counts;
  for (const string& word : words) counts[word]++;
  for (const auto& [word, count] : counts) cout << word << ": " << count << endl;
}`;

const folder = mkdtempSync(join(tmpdir(), "stepbook-bench-"));

function withGcc(source: string): void {
  writeFileSync(join(folder, FILE), source);
  execFileSync("g++", ["-std=c++17", FILE, "-o", "main"], { cwd: folder });
  execFileSync(join(folder, "main"));
}

/** The two take turns, so that a change in the machine's load falls on both. */
async function against(
  what: string,
  atMost: number,
  ours: () => unknown,
  theirs: () => unknown,
): Promise<void> {
  const times = [];
  for (let round = 0; round < ROUNDS; round++) times.push([await timed(ours), await timed(theirs)]);
  hold(what, median(times.map(([own, other]) => own / other)), atMost);
  report("Ours", median(times.map(([own]) => own)), " ms");
}

/** The comment makes it a program that no cache holds, from this run or an earlier one. */
const recordAfresh = (source: string) => record(`${source} // ${randomUUID()}`, FILE);

await recordAfresh(FIRST_YEAR);
try {
  for (const [what, source, atMost] of [
    ["a first-year program", FIRST_YEAR, 1],
    ["one with vector, map and sort", WITH_CONTAINERS, 2],
  ] as const) {
    const ours = (): unknown => recordAfresh(source);
    await against(`Compiling and recording ${what}, against g++`, atMost, ours, () =>
      withGcc(source),
    );
  }
} finally {
  rmSync(folder, { recursive: true });
}

const [inCpp, inTypeScript] = [sortReversedInCpp(794), sortReversed(794)];
const trace = await record(inCpp, FILE);
await record(inTypeScript);
await against(
  "Recording the insertion sort, against TypeScript",
  1,
  () => record(inCpp, FILE),
  () => record(inTypeScript),
);
hold("Its trace, against 100 bytes a step", trace.byteLength / trace.steps / 100, 1);
await holdGrowth(sortReversedInCpp, FILE);
