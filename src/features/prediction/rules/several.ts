import { count } from "../../../trace/narration-words.ts";

/** An answer is right if it has every right choice, and no other. */
export function judgeTicks(
  choices: { text: string; isRight: boolean }[],
  ticked: string[],
): { isRight: boolean; summary: string } {
  const errors = choices.filter(({ text, isRight }) => isRight !== ticked.includes(text));
  if (errors.length === 0) return { isRight: true, summary: "Yes, that is right." };
  const missed = errors.filter(({ isRight }) => isRight).length;
  const wrong = errors.length - missed;
  const faults = [
    wrong > 0 && `ticked ${count(wrong, "wrong choice")}`,
    missed > 0 && `missed ${count(missed, "right choice")}`,
  ];
  return { isRight: false, summary: `Not quite. You ${faults.filter(Boolean).join(" and ")}.` };
}
