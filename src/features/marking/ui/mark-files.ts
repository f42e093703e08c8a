import { link } from "../../../ui/link.ts";
import { checkFileSize } from "../../../library/decode-text.ts";
import { startRun } from "../../../machine/browser.ts";
import { runnerOf } from "../../../machine/runner.ts";
import { workId } from "../../../storage/code.ts";
import { ANSWER_FILES } from "../../exercise/index.ts";
import { lanesFor, markAll, type Markable, type MarkOptions } from "../rules/mark.ts";
import { isWithin, makeSheet, type Sheet } from "../rules/sheet.ts";
import { readSubmission, type Submission } from "../rules/submission.ts";
import { loadChecks } from "../../exercise/ui/index.ts";
import type { Picked } from "./picked-files.ts";

async function loadExercises(): Promise<Omit<Markable, "checks">[]> {
  const response = await fetch(link("/marks/exercises.json"));
  if (!response.ok) throw new Error(`The exercises did not load (${response.status}).`);
  return response.json();
}

function read({ path, file }: Picked): Promise<Submission> {
  return readSubmission(path, async () => {
    checkFileSize(file.size);
    return new Uint8Array(await file.arrayBuffer());
  });
}

/** Marks the exercises within `part` of the book, or all of them if it is empty. */
export async function markFiles(
  files: Picked[],
  part: string,
  options: Pick<MarkOptions, "onProgress" | "signal">,
): Promise<Sheet> {
  const runner = runnerOf(startRun, options.signal);
  const all = await loadExercises();
  const exercises = await Promise.all(
    all
      .filter((exercise) => !part || isWithin(exercise, part))
      .map(async (exercise) => ({ ...exercise, checks: await loadChecks(exercise.id) })),
  );
  const submissions: Submission[] = [];
  for (const file of files) submissions.push(await read(file));
  // A sandbox or a compiler that cannot load is this page's fault, and must not look like the students'.
  const answered = exercises
    .flatMap(({ versions }) => versions)
    .filter(({ id, language }) =>
      submissions.some(({ answers }) => answers.has(workId(id, language))),
    );
  for (const language of new Set(answered.map((version) => version.language)))
    await runner({ source: "", file: ANSWER_FILES[language], trace: false });
  const lanes = lanesFor(navigator.hardwareConcurrency || 1);
  const marks = await markAll(submissions, exercises, { ...options, runner, lanes });
  const known = all.map(({ id }) => id);
  return makeSheet(submissions, exercises, marks, known);
}
