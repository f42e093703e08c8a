import { existsSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { loadCourse } from "../course/course.ts";
import { importChecks } from "../features/exercise/build/files.ts";
import { markingData, shownExercises } from "../features/marking/build/markable.ts";
import { writeCsv } from "../features/marking/rules/csv.ts";
import { markAll, type MarkedExercise } from "../features/marking/rules/mark.ts";
import { isWithin, makeSheet } from "../features/marking/rules/sheet.ts";
import { readSubmission, type Submission } from "../features/marking/rules/submission.ts";
import { UsageError, type Command } from "./command.ts";
import { marksAsJson, marksAsText } from "./marks-report.ts";
import { filesAt } from "./marks-files.ts";
import { markOptions } from "./marks-runners.ts";

function choose<T extends MarkedExercise>(exercises: T[], parts: string[]): T[] {
  const unknown = parts.find((part) => !exercises.some((exercise) => isWithin(exercise, part)));
  if (unknown !== undefined) {
    const lessons = [...new Set(exercises.map(({ lesson }) => lesson))].join(", ");
    throw new UsageError(
      `"${unknown}" is not an exercise, or a lesson or chapter with any. These lessons have some: ${lessons}.`,
    );
  }
  return exercises.filter((each) => parts.length === 0 || parts.some((p) => isWithin(each, p)));
}

/** Asked before marking, which may take minutes. */
function checkCsvPath(csv: string): void {
  // `--csv *.json` would otherwise write over the first student's work.
  if (!/\.csv$/i.test(csv)) throw new UsageError(`--csv needs a name ending in .csv, not ${csv}.`);
  if (!existsSync(dirname(csv))) throw new UsageError(`There is no folder ${dirname(csv)}.`);
}

export default {
  usage: "FILE... [--only PART]... [--csv FILE] [--json]",
  summary: "Mark students' files, by running the checks again on the code inside.",
  details: [
    "  FILE         A file made with Hand in or Export, or a folder of them",
    "  --only PART  Mark one chapter, lesson or exercise, such as sorting/bubble-sort",
    "  --csv FILE   Write the marks for a spreadsheet too",
    "  --json       Print one line of JSON for each file",
  ].join("\n"),
  options: {
    only: { type: "string", multiple: true },
    csv: { type: "string" },
    json: { type: "boolean" },
  },
  async run(paths, options) {
    const csv = options.csv as string | undefined;
    if (csv !== undefined) checkCsvPath(csv);
    if (paths.length === 0) throw new UsageError("Name at least one file or folder to mark.");
    const files = filesAt(paths, [csv]);
    if (files.length === 0) throw new UsageError(`There are no files in ${paths.join(", ")}.`);
    const course = loadCourse();
    const all = shownExercises(course);
    const marked = all.map((exercise) => ({ ...exercise, ...markingData(exercise, course) }));
    const exercises = await Promise.all(
      choose(marked, (options.only ?? []) as string[]).map(async (exercise) => ({
        ...exercise,
        checks: await importChecks(exercise),
      })),
    );

    const submissions: Submission[] = [];
    for (const file of files) submissions.push(await readSubmission(file));
    const marks = await markAll(submissions, exercises, markOptions("answers"));
    const known = all.map(({ id }) => id);
    const sheet = makeSheet(submissions, exercises, marks, known);
    console.log(options.json ? marksAsJson(sheet) : marksAsText(sheet));
    try {
      if (csv) writeFileSync(csv, writeCsv(sheet));
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      throw new UsageError(`Cannot write ${csv} (${code}). Is it open in a spreadsheet?`);
    }

    // A wrong answer is an ordinary mark. These need the instructor's eye.
    const isTroubled = marks.flat().some(({ status }) => ["stopped", "unchecked"].includes(status));
    return isTroubled || submissions.some(({ problem }) => problem) ? 1 : 0;
  },
} satisfies Command;
