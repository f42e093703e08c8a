import type { Fail } from "../../../course/cells/answer.ts";
import { labelWithMaths } from "../../../course/maths/set-maths.ts";
import type { Choice } from "../ui/Choices.tsx";
import type { WrittenChoice } from "./choices.ts";

/** Output is compared line by line. In a value, spaces outside its strings do not matter. */
function normalise(text: string, isOutput: boolean): string {
  return isOutput
    ? text.replace(/[ \t]+$/gm, "").trimEnd()
    : text.replace(/("(?:\\.|[^"\\])*")|\s+/g, "$1");
}

/** Marks the one choice that the run bears out. */
export function judgeChoices(
  written: WrittenChoice[],
  answers: string[],
  isOutput: boolean,
  fail: Fail,
): Choice[] {
  if (written.length < 2)
    throw fail("it has fewer than two choices.", "Put a <Choice> inside it for each.");
  if (written.some(({ right }) => right !== undefined))
    throw fail(
      "a choice is marked `right`.",
      "Remove that, as the run decides. Or use a <Question>.",
    );
  const right = answers.map((answer) => normalise(answer, isOutput));
  const choices = written.map(({ value, label, reply }): Choice => {
    if (value === undefined) throw fail("a choice has no value.", "Give every <Choice> a `value`.");
    const isRight = right.includes(normalise(value, isOutput));
    return {
      text: label ?? value,
      isValue: label === undefined,
      html: labelWithMaths(label),
      isRight,
      reply,
    };
  });
  const matches = choices.filter(({ isRight }) => isRight).length;
  if (matches !== 1) {
    const answer = isOutput ? JSON.stringify(right[0]) : answers[0];
    throw fail(
      `the run gives ${answer}, and ${matches} choices say so.`,
      "Give exactly one <Choice> that value.",
    );
  }
  const silent = choices.find(({ isRight, reply }) => !isRight && reply === "");
  if (silent) {
    throw fail(
      `the wrong choice "${silent.text}" has no reply.`,
      "Say why it is wrong between <Choice> and </Choice>.",
    );
  }
  return choices;
}
