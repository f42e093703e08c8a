import type { Check } from "../../exercise/index.ts";
import type { Assignment, Part } from "./assignment.ts";
import type { PartChecks } from "./score.ts";

/** The id of the exercise whose checks judge a part. A question has none. */
export const exerciseOf = ({ versions }: Part): string | undefined => versions[0]?.data.id;

/** By part, as `hidden` is. `load` gives an exercise's own checks. */
export async function checksByPart(
  { parts }: Assignment,
  hidden: ReadonlyMap<string, Check[]>,
  load: (exercise: string) => Promise<{ checks: Check[] }>,
): Promise<Map<string, PartChecks>> {
  const entries = parts.map(async (part) => {
    const exercise = exerciseOf(part);
    const { checks = [] } = exercise === undefined ? {} : await load(exercise);
    return [part.id, { checks, hidden: hidden.get(part.id) }] as const;
  });
  return new Map(await Promise.all(entries));
}
