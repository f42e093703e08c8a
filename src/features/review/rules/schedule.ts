/** When a missed idea comes back. It is worked out from the answers, so imports need no care. */
import type { Answer } from "../../prediction/index.ts";

/** Days to wait after a miss, and after each right answer since. After the last, it is learnt. */
const INTERVALS = [1, 3, 7, 16, 35];
/** One right answer in four is a lucky guess, so it takes two to stop being weak. */
const RETURNS_WHILE_WEAK = 2;

export interface Schedule {
  /** The start of the day on which it comes back. */
  dueAt: number;
  isWeak: boolean;
  /** Whether the latest answer was wrong. */
  isMissed: boolean;
}

export function dayAfter(time: number, days: number): number {
  const day = new Date(time);
  return new Date(day.getFullYear(), day.getMonth(), day.getDate() + days).getTime();
}

/** Nothing for an idea that was never missed, or has been learnt. */
export function scheduleOf(answers: Answer[]): Schedule | undefined {
  const miss = answers.findLastIndex(({ isRight }) => !isRight);
  if (miss < 0) return undefined;
  let [returns, dueAt] = [0, dayAfter(answers[miss].at, INTERVALS[0])];
  for (const { at } of answers.slice(miss + 1)) {
    // To be right again before it is due shows only that the reply is still fresh.
    if (at < dueAt) continue;
    if (++returns === INTERVALS.length) return undefined;
    dueAt = dayAfter(at, INTERVALS[returns]);
  }
  return { dueAt, isWeak: returns < RETURNS_WHILE_WEAK, isMissed: miss === answers.length - 1 };
}
