import { expect, test } from "vitest";
import { readProgram } from "../../../src/course/program.ts";
import { splitRegions } from "../../../src/course/regions.ts";
import { simpleProgram } from "../../../src/course/simple.ts";
import { checkSentences } from "../../../src/features/stepper/build/check-sentences.ts";
import { authoredSentence } from "../../../src/trace/narration-authored.ts";
import { statesOf, traceOf } from "../../trace/traces.ts";

const lesson = { id: "sorting/test", folder: "." };

async function said(text: string): Promise<string[]> {
  const { source, sentences } = splitRegions(text, "main.ts");
  const trace = await traceOf(source);
  checkSentences(trace, sentences, (problem, fix) => new Error(`${problem} ${fix}`));
  return statesOf(trace).flatMap((state) => authoredSentence(state, sentences) ?? []);
}

test("an author's sentences are filled from the run, and readers never see the markers", async () => {
  const text = `const a = [7, 4], pet = { name: "Rex" };
  // #say if true: {a[i]} comes before
  // #say if true: {a[i + 1]}.
  // #say if false: {pet->name} has seen {a.length - 1} pair.
  for (let i = 0; i < 1; i++) f(i + 5);
  function f(i) {
    // #say Here it is {i}.
    console.log(i);
  }`;
  expect(splitRegions(text.replaceAll("\n", "\r\n"), "main.ts").source).not.toContain("#say");
  expect(await said(text)).toEqual([
    "7 comes before 4.",
    "Here it is 5.",
    '`"Rex"` has seen 1 pair.',
  ]);
});

test("a call's sentence has the caller's values", async () => {
  const text = "function f(n) {\nif (n === 0) return;\n// #say From {n}.\nf(n - 1);\n}\nf(2);";
  expect(await said(text)).toEqual(["From 2.", "From 1."]);
});

test.each([
  ["// #say It is {y}.\nlet x = 1;", "has {y}, which never has a value there"],
  ["// #say It is {x *}.\nlet x = 1;", "has {x *}, which never has a value there"],
  ["// #say Yes.\nif (1 < 2) {}", "does not say for which verdict it is"],
  ["// #say if true: Yes.\nlet x = 1;", "that line tests nothing"],
  ["// #say Yes.\n\nlet x = 1;", "is not above a line of code"],
  ["// #say\nlet x = 1;", "has no sentence"],
])("refuses %j", async (text, problem) => {
  await expect(said(text)).rejects.toThrow(problem);
});

test("sentences stay with their lines in an algorithm's simple form", () => {
  const { source, sentences } = simpleProgram(
    lesson,
    readProgram(lesson, "algorithms/merge-sort.ts"),
  );
  const line = source.split("\n").findIndex((text) => text.includes("mergeSort(a, lo, mid)")) + 1;
  expect(sentences[line].always).toContain("sorts the left half");
});
