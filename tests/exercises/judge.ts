import { checkAnswer } from "../../src/exercises/checker.ts";
import { check, type Check } from "../../src/exercises/checks.ts";
import type { ExerciseData } from "../../src/exercises/exercise.ts";
import type { Failure } from "../../src/exercises/failure.ts";
import { run } from "../../src/machine/run.ts";

export const BARE: ExerciseData = { id: "test", modules: {}, files: {}, mistakes: {} };

/** How `source` fails one check, or undefined if it passes. */
export async function judge(
  source: string,
  body: Check["body"],
  data: Partial<ExerciseData> = {},
): Promise<Failure | undefined> {
  const checks = [check("the check", body)];
  return (await checkAnswer({ ...BARE, ...data }, { checks }, source, run)).failure;
}
