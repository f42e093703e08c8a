import { describe, expect, it } from "vitest";
import { loadCourse } from "../../../src/course/course.ts";
import type { Answer } from "../../../src/features/prediction/index.ts";
import { reviewChapters } from "../../../src/features/review/build/ideas.ts";
import { kindsOf } from "../../../src/features/review/build/review-file.ts";
import { templateOf } from "../../../src/features/review/build/templates.ts";
import { ideasFor, pathOf, type History } from "../../../src/features/review/rules/ideas.ts";
import { makePaper, readOptions, writeOptions } from "../../../src/features/review/rules/paper.ts";
import { planQuiz } from "../../../src/features/review/rules/plan.ts";
import { scheduleOf } from "../../../src/features/review/rules/schedule.ts";
import { weakTopics } from "../../../src/features/review/rules/weak-topics.ts";
import { run } from "../../../src/machine/run.ts";
import { seededRandom } from "../../../src/trace/random.ts";

const course = loadCourse();
const chapters = reviewChapters(course);
const ideas = ideasFor(chapters, "typescript");

const day = (number: number, hour = 0): number => new Date(2027, 2, 1 + number, hour).getTime();
const wrong = (number: number): Answer => ({ choices: [], isRight: false, at: day(number, 21) });
const right = (number: number): Answer => ({ choices: [], isRight: true, at: day(number, 22) });
const historyOf =
  (answers: Record<string, Answer[]>): History =>
  ({ id }) =>
    answers[id] ?? [];

describe("a missed idea", () => {
  it("comes back at growing intervals, until it is learnt", () => {
    const answers = [wrong(0)];
    for (const [turn, due] of [1, 4, 11, 27, 62].entries()) {
      expect(scheduleOf(answers)).toMatchObject({ dueAt: day(due), isWeak: turn < 2 });
      answers.push(right(due));
    }
    expect(scheduleOf(answers)).toBeUndefined();
    expect(scheduleOf([...answers, wrong(70)])?.dueAt).toBe(day(71));
  });

  it("gains nothing from right answers before it is due", () => {
    const crammed = scheduleOf([wrong(0), right(0), right(0), right(0)]);
    expect(crammed).toEqual({ dueAt: day(1), isWeak: true, isMissed: false });
    expect(scheduleOf([right(0)])).toBeUndefined();
  });

  it("is named once for its topic, with the place that teaches it", () => {
    const history = historyOf({
      "searching/linear-search/review/comparisons": [wrong(0), right(1)],
      "sorting/bubble-sort/review/after-passes": [wrong(0)],
      "sorting/bubble-sort/one-pass": [wrong(0)],
      "sorting/quicksort/review/pivot-place": [wrong(0), right(1), right(4)],
    });
    expect(weakTopics(ideas, history).map(({ idea }) => pathOf(idea).split("#")[0])).toEqual([
      "/sorting/bubble-sort/",
      "/searching/linear-search/",
    ]);
  });
});

describe("a quiz", () => {
  const among = ideas.filter(({ chapter }) => ["searching", "sorting"].includes(chapter));
  const plan = (history: History, seed: number, from = among) =>
    planQuiz(from, history, day(2), seededRandom(seed)).map(({ id }) => id);

  it("mixes its chapters, and brings back only what is missed or due", () => {
    const history = historyOf({
      "sorting/bubble-sort/one-pass": [wrong(0), right(0)],
      "sorting/bubble-sort/already-sorted": [wrong(0), right(1)],
      "sorting/quicksort/already-sorted": [wrong(2)],
      "sorting/heapsort/small-heap": [right(0)],
    });
    for (let seed = 0; seed < 20; seed++) {
      const ids = plan(history, seed);
      expect(new Set(ids).size).toBe(10);
      expect(ids.filter((id) => id.startsWith("searching/")).length).toBeGreaterThanOrEqual(3);
      expect(ids.filter((id) => !id.includes("/review/")).sort()).toEqual([
        "sorting/bubble-sort/one-pass",
        "sorting/quicksort/already-sorted",
      ]);
    }
  });

  it("has new questions too, however much was missed", () => {
    const ids = plan(({ isGenerated }) => (isGenerated ? [] : [wrong(0)]), 1);
    expect(ids.filter((id) => id.includes("/review/"))).toHaveLength(3);
  });

  it("is short if its chapters have few kinds of question", () => {
    const one = among.filter(({ isGenerated }) => isGenerated).slice(0, 1);
    expect(plan(() => [], 1, one)).toHaveLength(3);
    expect(plan(() => [], 1, [])).toEqual([]);
  });

  it("asks each reader their own language's version, or a lesson's only one", () => {
    const has = (language: "typescript" | "cpp", id: string): boolean =>
      ideasFor(chapters, language).some((idea) => idea.id === id);
    expect(has("cpp", "sorting/bubble-sort/one-pass.cpp")).toBe(true);
    expect(has("cpp", "sorting/bubble-sort/one-pass")).toBe(false);
    expect(has("typescript", "references/pointers/assign.cpp")).toBe(true);
    expect(has("typescript", "references/pointers/review/assignment")).toBe(false);
  });
});

describe("a paper quiz", () => {
  const offered = chapters.map(({ id }) => id);
  const templates = course.lessons
    .flatMap((lesson) => kindsOf(lesson, "typescript", course.settings))
    .map(templateOf);
  async function printed(search: string) {
    const paper = await makePaper(readOptions(search, offered).options, ideas, templates, run);
    return paper.questions.map(({ idea, values, choices }) => ({ id: idea.id, values, choices }));
  }

  it("is decided by its address, however that is typed", async () => {
    const sheet = await printed("?seed=week 7&chapters=searching,sorting&questions=6");
    expect(sheet.map(({ id }) => id.split("/")[0]).join()).toMatch(
      /^(searching,){3}(sorting,?){3}$/,
    );
    expect(await printed("?chapters=sorting, searching&questions=6&key=no&seed=week%207+")).toEqual(
      sheet,
    );
    expect(await printed("?seed=week 8&chapters=searching,sorting&questions=6")).not.toEqual(sheet);
  });

  it("reads the address that it writes, and names what it cannot use", () => {
    const options = { seed: "a&b=é", chapters: [], length: 30, hasKey: false };
    expect(readOptions(writeOptions(options), offered)).toEqual({ options, problems: [] });
    expect(readOptions("?chapters=sorting,trees&questions=1e9", offered).problems).toEqual([
      "There are no questions for trees.",
      "A quiz has from 1 to 30 questions.",
    ]);
  });
});
