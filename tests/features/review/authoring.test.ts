import { expect, it } from "vitest";
import { loadCourse } from "../../../src/course/course.ts";
import { reviewChapters } from "../../../src/features/review/build/ideas.ts";
import { provenTemplates } from "../../../src/features/review/build/prove.ts";
import { ideasFor } from "../../../src/features/review/rules/ideas.ts";
import { run } from "../../../src/machine/run.ts";
import { temporaryFolder } from "../../temporary-folder.ts";

const REVIEW = `questions:
  - id: twice
    only: typescript
    topic: Doubling
    taughtAt: two-of-them
    file: twice.ts
    draw: { n: { from: 3, to: 9 } }
    call: twice(n)
    prompt: What is twice {n}?
    ask: result
    reply: It is {n} and {n}.
    mistakes:
      - { edit: { "n * 2": "n + 2" }, reply: That adds. }
      - { edit: { "n * 2": "n * n" }, reply: That squares. }
`;

const PAGE = `---
title: Twice
description: Doubling.
---

<Question id="early">Why?</Question>

## Two of them

<Predict id="guess" file="twice.ts">What?</Predict>

<Question id="typed">
  Which?

  <Choice only="cpp" label="int" />
</Question>
`;

const courseWith = (review: string, listed = "twice") =>
  loadCourse(
    temporaryFolder({
      "course.yaml": `version: 1\ntitle: Sums\nchapters: [{ id: review, title: Sums, lessons: [${listed}] }]`,
      "review/twice/index.mdx": PAGE,
      "review/twice/twice.ts": "function twice(n: number) {\n  return n * 2;\n}\n",
      "review/twice/review.yaml": review,
      "review/other/index.mdx": "---\ntitle: Other\ndescription: None.\n---\n",
    }),
  );

function prove(review: string) {
  const { lessons, settings } = courseWith(review);
  return provenTemplates(lessons[0], "typescript", settings, run);
}

it("offers an instructor's own questions, while their lesson is listed", async () => {
  expect(await prove(REVIEW)).toMatchObject([{ id: "review/twice/review/twice" }]);
  const listed = (language: "typescript" | "cpp") =>
    ideasFor(reviewChapters(courseWith(REVIEW)), language).map(
      ({ id, topic, anchor }) => `${id.slice("review/twice/".length)}: ${topic} #${anchor}`,
    );
  expect(listed("typescript")).toEqual([
    "review/twice: Doubling #two-of-them",
    "early: Twice #cell-early",
    "guess: Doubling #cell-guess",
    "typed: Doubling #cell-typed",
  ]);
  expect(listed("cpp")).toEqual([
    "early: Twice #cell-early",
    "guess: Two of them #cell-guess",
    "typed.cpp: Two of them #cell-typed",
  ]);
  expect(reviewChapters(courseWith(REVIEW, "other"))).toEqual([]);
});

const TOPICS = `topics:
  guess: Times two
  early: { topic: Reasons, taughtAt: two-of-them }
`;

it("names the topic of a lesson's own question, and where it is taught", () => {
  expect(ideasFor(reviewChapters(courseWith(TOPICS)), "typescript")).toMatchObject([
    { topic: "Reasons", anchor: "two-of-them" },
    { topic: "Times two", anchor: "cell-guess" },
    { topic: "Two of them", anchor: "cell-typed" },
  ]);
});

it.each([
  ["guess:", "gues:", /topic of "gues": its lesson has no prediction or question[^]*"?guess/],
  ["two-of-them", "three", /topic of "early": its lesson has no heading or cell/],
])("names the mistake in a topic when %s is written %s", async (good, bad, message) => {
  await expect(prove(TOPICS.replace(good, bad))).rejects.toThrow(message);
});

it.each([
  ["two-of-them", "two-of-thm", /no heading or cell with the anchor "two-of-thm"[^]*two-of-them/],
  ['"n * 2": "n + 2"', '"n*2": "n + 2"', /has "n\*2" 0 times/],
  ['"n + 2"', '"n +"', /mistake 1 fails at line 2/],
  ['"n + 2"', '"n + n"', /no input that was tried gave 3 different choices/],
  ["twice {n}", "twice {m}", /nothing called "m" is drawn/],
  ["twice(n)", "double(n)", /its program fails/],
  ["twice(n)", "twice", /"twice" is no call/],
  ["ask: result", "ask: result\n    at: lunch", /"lunch" is no moment/],
  ["ask: result", "ask: result\n    decidedAt: swap", /its run has no "swap"/],
  ["ask: result", "ask: answer", /Line 10: "ask" must be array or/],
  ["from: 3, to: 9", "length: 8, to: 5", /too few numbers from 1 to 5/],
  ["from: 3, to: 9", "among: input", /"input" is not a list drawn before "n"/],
])("names the mistake when %s is written %s", async (good, bad, message) => {
  await expect(prove(REVIEW.replace(good, bad))).rejects.toThrow(message);
});
