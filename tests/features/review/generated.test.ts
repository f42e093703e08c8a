// Every kind of question in the book, over many seeds and in both languages.
import { describe, expect, it } from "vitest";
import { loadCourse } from "../../../src/course/course.ts";
import { LANGUAGES } from "../../../src/course/languages.ts";
import { findAnchor } from "../../../src/features/review/build/ideas.ts";
import { kindsOf } from "../../../src/features/review/build/review-file.ts";
import { templateOf } from "../../../src/features/review/build/templates.ts";
import { fill } from "../../../src/features/review/rules/draw.ts";
import { generate, type Generated } from "../../../src/features/review/rules/generate.ts";
import { run } from "../../../src/machine/run.ts";
import { expectedAnswer } from "./expected-answers.ts";

const SEEDS = Array.from({ length: 32 }, (_, seed) => seed);
const { lessons, settings } = loadCourse();

const rightOf = ({ choices }: Generated) => choices.filter(({ isRight }) => isRight)[0];

/** Nothing, unless every choice is a number. */
const bySize = (texts: string[]): string[] =>
  texts.some((text) => Number.isNaN(+text)) ? [] : texts.toSorted((a, b) => +a - +b);

/** Ways to pick a choice without knowing anything. Each gives those that it cannot tell apart. */
const GUESSES: Record<string, (texts: string[]) => string[]> = {
  first: (texts) => texts.slice(0, 1),
  second: (texts) => texts.slice(1, 2),
  third: (texts) => texts.slice(2, 3),
  last: (texts) => texts.slice(-1),
  longest: (texts) => texts.filter((one) => texts.every(({ length }) => length <= one.length)),
  shortest: (texts) => texts.filter((one) => texts.every(({ length }) => length >= one.length)),
  smallest: (texts) => bySize(texts).slice(0, 1),
  "second smallest": (texts) => bySize(texts).slice(1, 2),
  "second largest": (texts) => bySize(texts).slice(-2, -1),
  largest: (texts) => bySize(texts).slice(-1),
};

function scoreOf(questions: Generated[], guess: (texts: string[]) => string[]): number {
  const points = questions.map((question) => {
    const picked = guess(question.choices.map(({ text }) => text));
    return picked.includes(rightOf(question).text) ? 1 / picked.length : 0;
  });
  return points.reduce((sum, each) => sum + each) / questions.length;
}

describe.each(LANGUAGES)("in %s", (language) => {
  const kinds = lessons.flatMap((lesson) =>
    kindsOf(lesson, language, settings).map((kind) => ({ id: kind.id, kind, lesson })),
  );

  it.each(kinds)("$id has one right answer, and gives nothing away", async ({ kind, lesson }) => {
    expect(findAnchor(lesson, kind, language).anchor).toBe(kind.taughtAt);
    const template = templateOf(kind);
    const questions: Generated[] = [];
    for (const seed of SEEDS) questions.push(await generate(template, seed, run));

    for (const { choices, values, prompt, trace } of questions) {
      const expected = expectedAnswer(template, values);
      const texts = choices.map(({ text }) => text);
      expect(new Set(texts).size, prompt).toBe(texts.length);
      expect(texts.length).toBeGreaterThanOrEqual(3);
      expect(texts, JSON.stringify(values)).toContain(expected);
      for (const { text, isRight, reply, step } of choices) {
        expect(isRight).toBe(text === expected);
        expect(`${prompt} ${text} ${reply}`).not.toMatch(/undefined|NaN|\{\w+\}/);
        expect(step).toBeGreaterThan(0);
        expect(step).toBeLessThanOrEqual(trace.steps);
      }
    }

    const isOffered = (reply: string): boolean =>
      questions.some(({ choices, values }) =>
        choices.some((it) => it.reply === fill(reply, values)),
      );
    expect(template.mistakes.map(({ reply }) => reply).filter((it) => !isOffered(it))).toEqual([]);
    expect(new Set(questions.map((each) => rightOf(each).text)).size).toBeGreaterThan(2);
    // Chance is a quarter or a third. With so few seeds it can reach a half.
    for (const [name, guess] of Object.entries(GUESSES))
      expect(scoreOf(questions, guess), `picking the ${name}`).toBeLessThan(0.55);
    expect((await generate(template, SEEDS[0], run)).choices).toEqual(questions[0].choices);
  });
});
