import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { withHiddenChecks } from "../../../src/cli/new-hidden-checks.ts";
import { assignmentsOf } from "../../../src/course/assignments.ts";
import { loadCourse } from "../../../src/course/course.ts";
import { loadSettings } from "../../../src/course/settings.ts";
import { isWithheld } from "../../../src/course/withheld.ts";
import { loadAssignments } from "../../../src/features/assignment/build/index.ts";
import { lateRuleInWords, pointsAfterLateRule } from "../../../src/features/assignment/index.ts";
import { loadExercises, starterOf } from "../../../src/features/exercise/build/index.ts";
import { isProgramShown } from "../../../src/features/games/build/shown-programs.ts";
import { setAssignment, useAssignments } from "./course.ts";

const withheld = () => loadExercises().flatMap(({ id }) => (isWithheld(id) ? id : []));

test("the book has three assignments, and keeps their solutions", () => {
  const assignments = loadAssignments();
  expect(assignments.map(({ id, outOf, parts }) => [id, outOf, parts.length])).toEqual([
    ["arrays-and-mastermind", 100, 13],
    ["primes-and-modwordle", 40, 2],
    ["bird", 100, 5],
  ]);
  expect(assignments[1].parts.map(({ files }) => files.cpp)).toEqual(["hw3A.cpp", "hw3B.cpp"]);
  expect(assignments[1].forms).toEqual(["source", "work"]);
  expect(withheld()).toEqual([]);
});

test("a course that lists nothing shows the book's as examples", () => {
  const bare = { ...loadSettings(), chapters: undefined, assignments: undefined };
  const { assignments } = assignmentsOf(bare);
  expect(assignments.map(({ solutions }) => solutions)).toEqual([true, true, true]);
});

test("a list of lessons sets nothing, and withholds nothing", () => {
  useAssignments("projects/bird");
  expect(loadCourse().assignedLessons.map(({ id }) => id)).toEqual(["projects/bird"]);
  expect([loadAssignments(), withheld()]).toEqual([[], []]);
});

test("settings are read as people write them", () => {
  const parts = '{ bird-sort: 7.5 points, word-primes: { points: "2", file: hw3A.cpp } }';
  expect(setAssignment(`{ id: week-3, languages: C++, parts: ${parts} }`)).toMatchObject({
    title: "Week 3",
    outOf: 9.5,
    languages: ["cpp"],
    parts: [{ files: { cpp: "bird-sort.cpp" } }, { files: { cpp: "hw3A.cpp" } }],
  });
});

test.each([
  ["{ id: a, parts: { bird-srot: 5 } }", 'no such exercise.\nFix: Write "bird-sort".'],
  ["{ id: a, parts: { find-largest: 5 } }", "Fix: List start/how-to-use under chapters."],
  ["{ id: a, parts: { bird-sort: ten } }", 'Line 3: "points": Points are a number such as'],
  ["{ id: a, parts: { bird-sort: -5 } }", '"-5" is not.'],
  ["{ id: a, parts: { bird-sort: } }", "is empty."],
  ["{ id: a, parts: { bird-sort: 0 } }", "is worth no points."],
  ["{ id: a, parts: [bird-sort] }", "give each exercise's id and its points"],
  ["{ id: brid }", 'Fix: Write "bird"'],
  ["{ id: bird, due: 2027-03-05 23:59 }", 'Line 3: "due": It needs a time zone'],
  ["{ id: bird, late: 10 }", '"10% a day"'],
  ["{ id: bird, deu: soon }", 'Fix: Write "due".'],
  ["{ id: bird, hiddenChecks: word-primes }", "under hiddenChecks, but not under parts"],
  ["bird, { id: bird }", '"bird" is listed twice.'],
  ["{ id: a, parts: { bird-sort: { points: 1, file: ../x } } }", "as in hw3A.cpp"],
  [
    "{ id: a, parts: { print-array: { points: 1, file: a }, print-record: { points: 1, file: A } } }",
    "print-array and print-record, which are separate programs",
  ],
])("names the mistake in %s", (item, message) => {
  expect(() => setAssignment(item)).toThrow(message);
});

test.each([
  ["20%", [30, 22, 22, 22], "Late work loses 8 points."],
  ["10% per day", [30, 26, 22, 0], "Late work loses 4 points for each day or part of a day."],
  ["5% a day for 1 day", [30, 28, 0, 0], "and earns nothing after 1 day."],
  ["not accepted", [30, 0, 0, 0], "Late work earns nothing."],
])("late: %s", (late, points, words) => {
  const assignment = setAssignment(`{ id: primes-and-modwordle, late: ${late} }`);
  const after = (days: number) => pointsAfterLateRule(30, assignment, days);
  expect([0, 0.01, 1.5, 9].map(after)).toEqual(points);
  expect(lateRuleInWords(assignment.late!, assignment.outOf)).toContain(words);
});

const BIRD = ["bird-game", "bird-load", "bird-marks", "bird-search", "bird-sort"];

test.each([
  ["bird", BIRD],
  ["{ id: bird, example: true, due: 2027-03-05 23:59 UTC }", BIRD],
  ["{ id: bird, solutions: yes }", []],
  ["{ id: a, parts: { bird-sort: 1 } }", ["bird-game", "bird-sort"]],
  [
    "{ id: a, parts: { word-primes: 1 } }",
    ["modwordle-game", "random-word", "word-primes", "word-value"],
  ],
])("%s withholds whatever would give it away", (item, ids) => {
  useAssignments(item, "solutions: true");
  expect(withheld().sort()).toEqual(ids);
  expect(isProgramShown("choose-word", loadSettings())).toBe(!ids.includes("bird-sort"));
  expect(isProgramShown("sieve", loadSettings())).toBe(!ids.includes("word-primes"));
});

test.each(["typescript", "cpp"] as const)("a later starter loses the answer, in %s", (language) => {
  const later = loadExercises().find(({ id }) => id === "bubble-stop-early")!;
  expect(starterOf(later, language)).toMatch(/held = a\[i\]/);
  useAssignments("{ id: a, parts: { finish-bubble-sort: 1 } }");
  expect(starterOf(later, language)).not.toMatch(/held = a\[i\]/);
  expect(starterOf(later, language)).toMatch(/put your own answer here first.\n.*bubbleSort\(/);
  expect(withheld()).toContain(later.id);
});

test("new hidden checks are listed under their assignment", () => {
  const template = readFileSync("src/cli/templates/course/course.yaml", "utf8");
  const example = /^# assignments:\n(#.*\n)+/m.exec(template)![0].replace(/^# /gm, "");
  const listed = withHiddenChecks(example, [{ id: "bird" }], "bird-game");
  expect(listed).toContain("late: 10% a day\n    hiddenChecks: [bird-game]\n");
  expect(withHiddenChecks("assignments:\n  - bird\n", [{ id: "bird" }], "bird-game")).toBe(
    "assignments:\n  - id: bird\n    hiddenChecks: [bird-game]\n",
  );
});
