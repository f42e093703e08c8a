import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, describe, expect, test } from "vitest";
import { answerOf, type Question } from "../../src/course/cells/answer.ts";
import { judgeChoices } from "../../src/features/prediction/build/judge-choices.ts";
import { claimCellId } from "../../src/course/cells/cell-id.ts";
import { checkAttributes, runCell, type RunProps } from "../../src/course/cells/cell-run.ts";
import { buildPlayer } from "../../src/course/cells/cell-view.ts";
import {
  readChoices,
  showValue,
  writeChoice,
} from "../../src/features/prediction/build/choices.ts";
import type { Lesson } from "../../src/course/lesson.ts";

const folder = mkdtempSync(join(tmpdir(), "cells-"));
const lesson: Lesson = { id: "a/b", folder, title: "B", description: "B", needs: [] };
afterAll(() => rmSync(folder, { recursive: true }));

function cell(source: string, props: Partial<RunProps> = {}) {
  writeFileSync(join(folder, "p.ts"), source);
  return runCell(lesson, { id: "c", file: "p.ts", ...props });
}

const fail = (problem: string, fix: string): Error => new Error(`${problem} ${fix}`);
const BUBBLE = { id: "c", file: "algorithms/bubble-sort.ts", call: "bubbleSort", input: [3, 2, 1] };

describe("a cell's run", () => {
  test("refuses a constant or an option that does not exist", async () => {
    await expect(cell("const SIZE = 1;", { constants: { SIEZ: 2 } })).rejects.toThrow(
      'declares no constant "SIEZ" at its top level.\nFix: Write "SIZE".',
    );
    const { trace } = await cell("const a = [1];");
    const props = { id: "c", view: "memory", options: { adresses: true } };
    await expect(buildPlayer(lesson, props, trace)).rejects.toThrow('Fix: Write "addresses".');
  });

  test("fails the build with the lesson, the line and the fix", async () => {
    await expect(cell('\nthrow new Error("no");')).rejects.toThrow(
      /^a\/b: Cell "c": p\.ts fails at line 2\. .*\nFix: .*add expect="exception"/,
    );
  });

  test("may have the problem that is declared, and then must", async () => {
    const { outcome } = await cell("while (true) {}", { expect: "steps" });
    expect(outcome.steps).toBeLessThanOrEqual(300);
    await expect(cell("let x = 1;", { expect: "leak" })).rejects.toThrow(
      'expects the problem "leak"',
    );
  });

  test("does not forgive the author a wrong function name", async () => {
    await expect(runCell(lesson, { ...BUBBLE, call: "bubble" })).rejects.toThrow(/bubble\b/);
  });

  test("names other mistakes", async () => {
    await expect(cell("", { input: [1] })).rejects.toThrow('Add call="functionName"');
    await expect(cell("", { file: "gone.ts" })).rejects.toThrow('no file "gone.ts"');
    expect(() => checkAttributes(lesson, BUBBLE, "id file call")).toThrow('no attribute "input"');
    const { trace } = await runCell(lesson, BUBBLE);
    await expect(buildPlayer(lesson, { id: "c", view: "pie" }, trace)).rejects.toThrow(
      'no view "pie"',
    );
  });

  test("needs an id of its own", () => {
    const page = {};
    expect(claimCellId(page, lesson, "Stepper", "one")).toBe("a/b/one");
    expect(() => claimCellId(page, lesson, "Stepper", "one")).toThrow("Two cells");
    expect(() => claimCellId(page, lesson, "Stepper", undefined)).toThrow("has no id");
    expect(() => claimCellId(page, lesson, "Stepper", "My cell")).toThrow("cannot be");
  });
});

describe("a prediction", () => {
  test.each<[Question, string]>([
    [{ ask: "array" }, "[1, 2, 3]"],
    [{ ask: "array", after: "if (!swapped)" }, "[2, 1, 3]"],
    [{ ask: "comparisons" }, "3"],
    [{ ask: "writes", after: "swapped = true", time: 2 }, "4"],
    [{ ask: "variable", name: "i", after: "swapped = true", time: 2 }, "1"],
    [{ ask: "result" }, "undefined"],
    [{ ask: "problem" }, "none"],
  ])("takes %j from the run", async (question, answer) => {
    expect(answerOf(await runCell(lesson, BUBBLE), question, fail)).toEqual([answer]);
  });

  test("names a point that the run never reaches", async () => {
    const run = await runCell(lesson, BUBBLE);
    const ask = (question: Partial<Question>) => () =>
      answerOf(run, { ask: "array", ...question }, fail);
    expect(ask({ after: "for (" })).toThrow("2 lines of bubble-sort.ts");
    expect(ask({ after: "swapped = true", time: 9 })).toThrow("runs 3 times, not 9");
    expect(ask({ ask: "variable", name: "k" })).toThrow('no variable "k"');
  });

  test("compares output without its colours, but with its spaces", async () => {
    const answers = answerOf(await cell('console.log("\\x1b[31m1 2");'), { ask: "output" }, fail);
    const choices = ["12", "1 2"].map((value) => ({ value, reply: "Because." }));
    expect(judgeChoices(choices, answers, true, fail).map(({ isRight }) => isRight)).toEqual([
      false,
      true,
    ]);
  });

  test("needs exactly one right choice, and a reply to each wrong one", () => {
    const judge =
      (reply: string, ...values: unknown[]) =>
      () =>
        judgeChoices(
          values.map((value) => ({ value: showValue(value), reply })),
          ["[1, 2]"],
          false,
          fail,
        );
    expect(judge("No.", [2, 1], [1])).toThrow("the run gives [1, 2], and 0 choices say so");
    expect(judge("No.", [1, 2], "[1,2]")).toThrow("2 choices say so");
    expect(judge("", [1, 2], [2, 1])).toThrow('the wrong choice "[2, 1]" has no reply');
  });

  test("finds its choices in its children's HTML", () => {
    const choice = { value: "-->", reply: "<code>é</code>" };
    expect(readChoices(`<p>Why?</p><p>${writeChoice(choice)}</p>`)).toEqual({
      question: "<p>Why?</p>",
      choices: [choice],
    });
  });
});
