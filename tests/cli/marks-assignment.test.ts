import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "node-html-parser";
import { expect, test } from "vitest";
import { handedIn } from "../features/marking/files.ts";
import {
  canvasGradebook,
  HIDDEN_CHECKS,
  MISSES_HIDDEN,
  primes,
  wordle,
  zipOf,
} from "../features/marking/lms.ts";
import { temporaryFolder } from "../temporary-folder.ts";
import { stepbookIn } from "./stepbook.ts";

const COURSE = {
  "content/course.yaml": `version: 1
title: CS 101
assignments:
  - id: hw3
    title: Homework 3
    due: 2027-03-05 23:59 America/New_York
    late: 10% a day
    hiddenChecks: [word-primes]
    parts:
      word-primes: { points: 20, file: hw3A }
      modwordle-game: { points: 20, file: hw3B }
chapters:
  - title: Week 3
    lessons: [projects/primes, projects/modwordle]
`,
  "hidden-checks/word-primes.checks.ts": HIDDEN_CHECKS,
  "grades.csv": canvasGradebook("Homework 3", [
    ['"Núñez, José",11,00731,jn'],
    ['"Lee, Ann",12,00732,al1'],
    ['"Lee, Ann",13,00733,al2'],
    ['"Ek, Bo",14,00734,be'],
    ['"Om, Cy",15,00735,co'],
    ['"Wu, Di",16,00736,dw'],
  ]),
};

const markIn = (course: string, more: string) =>
  stepbookIn(
    course,
    ...`marks class.zip --assignment hw3 --gradebook grades.csv ${more}`.split(" "),
  );

test("a course's own assignment goes from Canvas's zip to its gradebook, and keeps the instructor's changes", () => {
  const course = temporaryFolder(COURSE);
  const read = (path: string) => readFileSync(join(course, path), "utf8");
  const marks = () => read("marks.csv").match(/(?<=CS 101,).*(?=\r)/g);
  const zip = zipOf({
    "núñezjosé_11_501_hw3A-1.cpp": MISSES_HIDDEN,
    "núñezjosé_11_502_project.zip": zipOf({ "Project1/Source.cpp": wordle("solution.cpp") }),
    "leeann_LATE_12_503_hw3.json": handedIn("Ek, Bo", {
      "draft/word-primes": primes("solution.ts"),
    }),
    "leeann_13_504_hw3A.cpp": "int main() { while (true) {} }",
    "leeann_13_505_hw3B.cpp": "int main() { cout << 1 }",
    "omcy_15_506_hw3.zip": zipOf({ "hw3A.cpp": new Uint8Array(1e6), "../../hw3B.cpp": "" }),
    "gone_17_507_hw3.pdf": "%PDF-1.7",
    "__MACOSX/._leeann_13_504_hw3A.cpp": "\0",
  });
  writeFileSync(join(course, "class.zip"), zip);

  const first = markIn(course, "--csv marks.csv --feedback back");
  expect([first.status, marks()]).toEqual([1, ["37.78", "", "0", "", "", "", ""]]);
  expect(first.stdout).toContain("Handed in nothing\n  Ek, Bo\n  Wu, Di\n\n");
  expect(first.stdout).toContain("17: Nobody in the gradebook has the id 17.");
  expect(first.stdout).toMatch(/Lee, Ann \(12\): The LMS says that it is late/);
  expect(first.stdout).toMatch(
    /\(13\): .* was stopped\. The code does not finish\.\n.*\(13\): .* does not compile\. Line 1/,
  );
  expect(first.stdout).toMatch(
    /Om, Cy: Not read, as the path leads out.*\n.*it unpacks to over 200 KB/,
  );
  expect(readdirSync(join(course, "back"))).toHaveLength(6);
  const feedback = read("back/núñezjosé_11_502_feedback.txt");
  expect(feedback).toMatch(/Mark: 37.78 out of 40[^]*Hidden checks passed: 0 of 1/);
  expect(feedback).not.toMatch(/quokka|Unseen/);

  // The instructor fills in the lines that were printed, and the class is marked again.
  const changes =
    `${first.stdout.slice(first.stdout.indexOf("owners:"))}  11: { parts: { word-primes: 19 }, comment: Nearly. }\n`
      .replace('"17":', '"17": []')
      .replace("daysLate:", "daysLate: 2")
      .replace("total:", "total: 1");
  writeFileSync(join(course, "hw3-changes.yaml"), changes);
  const second = markIn(course, "--csv marks.csv --feedback back --json");
  expect(marks()).toEqual(["39", "12", "0", "", "1", "", ""]);
  expect(JSON.parse(second.stdout.split("\n")[1])).toMatchObject({
    id: "12",
    daysLate: 2,
    parts: { "word-primes": { status: "passed", language: "typescript", points: 20 } },
  });
  expect(read("back/núñezjosé_11_502_feedback.txt")).toContain("From your instructor\n  Nearly.");
  expect(read("hw3-changes.yaml")).toBe(changes);
  expect(readdirSync(course).sort().join(" ")).toBe(
    "back class.zip content grades.csv hidden-checks hw3-changes.yaml marks.csv",
  );
}, 240_000);

test("the gradebook is never written over, nor a broken download taken for an empty class", () => {
  const course = temporaryFolder({ ...COURSE, "class.zip": "PK\x03\x04" });
  expect(markIn(course, "--csv grades.csv")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("is being read"),
  });
  expect(markIn(course, "--csv marks.csv")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("class.zip: it is cut off"),
  });
});

test("--similar pairs a copy with its source, even one that matches no one, and not a group with itself", () => {
  const course = temporaryFolder({
    ...COURSE,
    "hw3-changes.yaml": 'owners:\n  "14": ["14", "15"]\n',
  });
  const written = (name: string) =>
    readFileSync(`tests/features/similarity/class/${name}.ts`, "utf8");
  const zip = zipOf({
    "núñezjosé_11_501_hw3B.ts": written("jon"),
    "ekbo_14_502_hw3B.ts": written("lea"),
    "gone_17_503_hw3B.ts": written("max-from-jon"),
  });
  writeFileSync(join(course, "class.zip"), zip);
  expect(markIn(course, "--similar grades.csv").stderr).toContain("ending in .html");

  const { stdout } = markIn(course, "--similar similar.html --json");
  expect(stdout.match(/"modwordle-game":\{[^}]*"passed"/g)).toHaveLength(3);
  const page = parse(readFileSync(join(course, "similar.html"), "utf8"));
  expect(page.text).toContain("3 answers were compared.");
  expect(page.querySelectorAll("summary").map(({ text }) => text)).toEqual([
    "Núñez, José and 17 (matches no one) Alike throughout",
  ]);
});
