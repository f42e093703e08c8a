import { checkAnswer } from "../../../src/features/exercise/rules/checker.ts";
import { check, type Check } from "../../../src/features/exercise/rules/checks.ts";
import type { ExerciseData } from "../../../src/features/exercise/rules/exercise.ts";
import type { Failure } from "../../../src/features/exercise/rules/failure.ts";
import { run } from "../../../src/machine/run.ts";

export const BARE: ExerciseData = {
  id: "test",
  language: "typescript",
  modules: {},
  files: {},
  mistakes: {},
};

/** How `source` fails one check, or undefined if it passes. */
export async function judge(
  source: string,
  body: Check["body"],
  data: Partial<ExerciseData> = {},
): Promise<Failure | undefined> {
  const checks = [check("the check", body)];
  return (await checkAnswer({ ...BARE, ...data }, { checks }, source, run)).failure;
}
