import { describe, expect, test } from "vitest";
import { writtenExercises } from "../../../src/features/exercise/build/index.ts";
import { cutPuzzle, puzzleOf } from "../../../src/features/exercise/build/parsons/read.ts";
import {
  changedStatements,
  drawDistractors,
  shuffled,
} from "../../../src/features/exercise/rules/parsons/cut.ts";
import {
  assemble,
  shapeProblem,
  withinPuzzle,
} from "../../../src/features/exercise/rules/parsons/puzzle.ts";
import { statementsIn } from "../../../src/features/exercise/rules/parsons/statements.ts";

const FRAME = { before: ["function total(a) {"], after: ["}"], indent: "  " };
const ORDER = ["let sum = 0;", "for (const x of a) {", "sum += x;", "}", "return sum;"];
const textsOf = (statements: { text: string }[]) => statements.map(({ text }) => text);

describe("a puzzle's lines", () => {
  test("are whole statements, whatever their comments and strings hold", () => {
    const source = 'f("{", // (\n  2);\n\n/* } */\nif (a) {\n  g();\n}';
    expect(textsOf(statementsIn(source))).toEqual(['f("{", // (\n  2);', "if (a) {", "g();", "}"]);
  });

  test("are where the answer differs from the starter, in whole blocks", () => {
    const starter = assemble(FRAME, ["let sum = 0;", "for (;;) {", "}", "return sum;"]);
    expect(textsOf(changedStatements(assemble(FRAME, ORDER), starter))).toEqual(ORDER.slice(1, 4));
  });

  test("include the mistakes that change just one line", () => {
    const mistakes = [ORDER.with(2, "sum = x;"), ORDER.with(0, "let sum;").with(2, "sum++;")];
    const sources = mistakes.map((lines) => assemble(FRAME, lines));
    expect(drawDistractors(ORDER, sources)).toEqual([{ text: "sum = x;", insteadOf: 2 }]);
  });

  test("are never offered in the right order, and do not give it away", () => {
    for (let seed = 0; seed < 50; seed++) {
      const deal = (order: string[]) => shuffled({ ...FRAME, order, distractors: [] }, `${seed}`);
      const order = ["a();", "b();", "c();"];
      expect(deal(order).lines).not.toEqual(order);
      expect(deal(order).lines.toSorted()).toEqual(order);
      expect(Object.keys(deal(order))).not.toContain("order");
    }
  });

  test.each(["typescript", "cpp"] as const)(
    "come from the exercise's solution in %s",
    (language) => {
      const exercise = writtenExercises().find(({ id }) => id === "append-a-node")!;
      const { order, distractors } = cutPuzzle(exercise, language);
      expect(order.at(-1)).toMatch(/next = fresh;$/);
      expect(distractors.length).toBeGreaterThan(0);
      expect(puzzleOf(exercise, language).lines.toSorted()).toEqual(
        [...order, ...textsOf(distractors)].sort(),
      );
    },
  );
});

describe("a student's order", () => {
  test("is indented by its braces", () => {
    expect(assemble(FRAME, ORDER.slice(1, 4))).toBe(
      "function total(a) {\n  for (const x of a) {\n    sum += x;\n  }\n}",
    );
  });

  test.each([
    [[], "Put some lines"],
    [["}", "if (a) {"], "has no `{` above it"],
    [["if (a) {"], "never closed"],
  ])("%j is not run", (order, cause) => expect(shapeProblem(order)).toContain(cause));

  test("keeps only the puzzle's own lines, as often as it has them", () => {
    const puzzle = { ...FRAME, lines: ORDER, needed: 5 };
    expect(withinPuzzle(puzzle, ["}", "return 6;", "}", "sum += x;"])).toEqual(["}", "sum += x;"]);
  });
});
