import { pointsInWords, roundPoints, type Assignment, type LateRule } from "./assignment.ts";

/** `daysLate` is 0 for work that is on time. Part of a day counts as a day. */
export function pointsAfterLateRule(
  points: number,
  { late, outOf }: Pick<Assignment, "late" | "outOf">,
  daysLate: number,
): number {
  if (!late || daysLate <= 0) return points;
  if (daysLate > (late.days ?? Infinity)) return 0;
  const percent = late.percent * (late.isDaily ? Math.ceil(daysLate) : 1);
  return Math.max(0, roundPoints(points - (outOf * percent) / 100));
}

/** The rule as a student is told it. */
export function lateRuleInWords({ percent, isDaily, days }: LateRule, outOf: number): string {
  if (percent === 100) return "Late work earns nothing.";
  const loss = pointsInWords(roundPoints((outOf * percent) / 100));
  const each = isDaily ? " for each day or part of a day" : "";
  const end = days ? `, and earns nothing after ${days} ${days === 1 ? "day" : "days"}` : "";
  return `Late work loses ${loss}${each}${end}.`;
}
