import { expect, test } from "vitest";
import { Playback } from "../../src/player/playback.ts";
import { nextQuestion } from "../../src/trace/questions/next-question.ts";
import type { Question } from "../../src/trace/questions/question.ts";
import type { Trace } from "../../src/trace/trace.ts";
import { algorithm, traceOf } from "./traces.ts";

function questionsOf(trace: Trace): Question[] {
  const questions: Question[] = [];
  for (let next = nextQuestion(trace, 0); next; next = nextQuestion(trace, next.revealAt)) {
    expect(next.revealAt).toBeGreaterThan(next.askAt);
    questions.push(next);
  }
  return questions;
}

const answersOf = (trace: Trace): string[] =>
  questionsOf(trace).map(({ choices, answer }) => choices[answer]);

test.each([
  ["bubble-sort", [5, 2, 7], ["They swap", "They stay", "They stay"]],
  ["selection-sort", [5, 2, 7], ["It changes", "It stays", "It stays"]],
  ["insertion-sort", [5, 7, 2], ["It stays", "It shifts", "It shifts"]],
  ["binary-insertion-sort", [5, 2, 7], ["`hi`", "`lo`"]],
  ["merge-sort", [5, 2, 7], ["`a[1]` = 2", "`a[0]` = 2", "`a[1]` = 5"]],
  ["quick-sort", [7, 2, 5], ["It is passed by", "It is swapped"]],
  ["heap-sort", [1, 2, 3], ["It changes", "They swap", "They swap"]],
  ["counting-sort", [2, 0, 2], ["2", "0", "1"]],
  ["radix-sort", [21, 12], ["1", "2", "2", "1"]],
])("%s on %j is asked about each decision", async (name, input, answers) => {
  expect(answersOf(await traceOf(algorithm(name), input))).toEqual(answers);
});

const VALUES = [2, 5, 8, 12, 16, 23, 38, 56, 72, 91];

test.each([
  ["binary-search", 23, "4 7 5"],
  ["binary-search", 1, "4 1 0"],
  ["jump-search", 16, "2 5 3 4"],
  ["interpolation-search", 38, "3 5 6"],
])("%s for %d is asked for each probe, and when it stops", async (name, target, probes) => {
  const trace = await traceOf(algorithm(name), VALUES, target);
  expect(answersOf(trace)).toEqual([...probes.split(" "), "None: it stops"]);
});

test("a probe is asked for before the program has worked it out", async () => {
  const trace = await traceOf(algorithm("binary-search"), VALUES, 23);
  const [first] = questionsOf(trace);
  const names = trace.at(first.askAt).stack[1].variables.map(({ name }) => name);
  expect(names).toEqual(["a", "target", "lo", "hi"]);
  expect(first.explanation).toBe(
    "With `lo` = 0 and `hi` = 9, `Math.floor((lo + hi) / 2)` gives `mid` = 4. It looks at index 4, and finds 16.",
  );
});

test("a long array offers a few indexes, with the answer among them", async () => {
  const trace = await traceOf(algorithm("binary-search"), [...Array(200).keys()], 199);
  expect(answersOf(trace).slice(0, -1).join()).toBe("99,149,174,187,193,196,198,199");
  expect(questionsOf(trace)[0].choices).toHaveLength(9);
});

test("the answers follow edited code, through a helper and a temporary", async () => {
  const source = `function swap(a, i, j) {\nconst t = a[i];\na[i] = a[j];\na[j] = t;\n}
    function down(a) {\nfor (let i = 0; i < 2; i++) {\nif (a[i] < a[i + 1]) {\nswap(a, i, i + 1);\n}\n}\n}`;
  expect(answersOf(await traceOf(source, [5, 2, 7]))).toEqual(["They stay", "They swap"]);
});

test("a three-way test is explained by both of its comparisons", async () => {
  const [first] = questionsOf(await traceOf(algorithm("quick-sort-three-way"), [7, 5, 2]));
  expect(first.explanation).toMatch(/is not less than .* is greater than .* so 7 is swapped/);
});

test("a run with no input has no questions", async () => {
  expect(nextQuestion(await traceOf("const a = [2, 1];\na.sort();"), 0)).toBeUndefined();
});

test("a barrier holds a playback that moves forward, but not one that seeks", async () => {
  const playback = new Playback(await traceOf(algorithm("bubble-sort"), [3, 2, 1]));
  let holds = 0;
  playback.barrier = { step: 3, onHeld: () => holds++ };
  playback.stride.value = "write";
  playback.move(1);
  playback.move(1);
  expect([playback.step.value, holds]).toEqual([3, 1]);
  playback.seek(9);
  playback.move(1);
  expect(playback.step.value).toBeGreaterThan(9);
});
