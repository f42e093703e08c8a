import { existsSync } from "node:fs";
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
import { markAssignment } from "./marks-assignment.ts";
import { filesAt, writeOutput } from "./marks-files.ts";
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

const FOR_ASSIGNMENTS = ["gradebook", "column", "changes", "feedback", "similar"];

export default {
  usage: "FILE... [--assignment ID [--gradebook FILE] | --only PART...] [--csv FILE] [--json]",
  summary: "Mark students' files, by running the checks again on the code inside.",
  details: [
    "  FILE              A zip from Canvas or Moodle, a work file, or a folder",
    "  --assignment ID   Mark this assignment in points. A zip or a source file needs it",
    "  --gradebook FILE  The LMS's export, which --csv then imports into",
    "  --column TITLE    The gradebook's column for the points",
    "  --changes FILE    Your own marks and comments. Default: ID-changes.yaml beside FILE",
    "  --feedback PATH   Write a file for each student, in a folder or a .zip",
    "  --similar FILE    Write a report of similar answers, as an .html file",
    "  --only PART       Or mark one chapter, lesson or exercise, such as sorting/bubble-sort",
    "  --csv FILE        Write the marks for a spreadsheet too",
    "  --json            Print one line of JSON for each file or student",
  ].join("\n"),
  options: {
    assignment: { type: "string" },
    gradebook: { type: "string" },
    column: { type: "string" },
    changes: { type: "string" },
    feedback: { type: "string" },
    similar: { type: "string" },
    only: { type: "string", multiple: true },
    csv: { type: "string" },
    json: { type: "boolean" },
  },
  async run(paths, options) {
    const csv = options.csv as string | undefined;
    if (csv !== undefined) checkCsvPath(csv);
    if (paths.length === 0) throw new UsageError("Name at least one file or folder to mark.");
    if (typeof options.assignment === "string") {
      if (options.only) throw new UsageError("Give either --assignment or --only.");
      return markAssignment(paths, { ...options, assignment: options.assignment });
    }
    const stray = FOR_ASSIGNMENTS.find((name) => options[name] !== undefined);
    if (stray) throw new UsageError(`--${stray} needs --assignment.`);
    const files = filesAt(paths, [csv]);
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
    if (csv) writeOutput(csv, writeCsv(sheet));

    // A wrong answer is an ordinary mark. These need the instructor's eye.
    const isTroubled = marks.flat().some(({ status }) => ["stopped", "unchecked"].includes(status));
    return isTroubled || submissions.some(({ problem }) => problem) ? 1 : 0;
  },
} satisfies Command;
