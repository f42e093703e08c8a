import { link } from "../../../ui/link.ts";
import { markAll, type Markable } from "../rules/mark.ts";
import { isWithin, makeSheet, type Sheet } from "../rules/sheet.ts";
import { readSubmission, type Submission } from "../rules/submission.ts";
import { loadChecks } from "../../exercise/ui/index.ts";
import { withRunners, type Watch } from "./page-runners.ts";
import { inputOf, type Picked } from "./picked-files.ts";

async function loadExercises(): Promise<Omit<Markable, "checks">[]> {
  const response = await fetch(link("/marks/exercises.json"));
  if (!response.ok) throw new Error(`The exercises did not load (${response.status}).`);
  return response.json();
}

/** Marks the exercises within `part` of the book, or all of them if it is empty. */
export async function markFiles(files: Picked[], part: string, watch: Watch): Promise<Sheet> {
  const all = await loadExercises();
  const exercises = await Promise.all(
    all
      .filter((exercise) => !part || isWithin(exercise, part))
      .map(async (exercise) => ({ ...exercise, checks: await loadChecks(exercise.id) })),
  );
  const submissions: Submission[] = [];
  for (const file of files) submissions.push(await readSubmission(inputOf(file)));
  const marks = await markAll(submissions, exercises, withRunners(watch));
  const known = all.map(({ id }) => id);
  return makeSheet(submissions, exercises, marks, known);
}
