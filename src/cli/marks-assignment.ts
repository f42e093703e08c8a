import { existsSync, mkdirSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { importPartChecks, loadAssignments } from "../features/assignment/build/index.ts";
import type { Assignment } from "../features/assignment/index.ts";
import { authorsIn } from "../features/marking/rules/class/authors.ts";
import { changesFileOf, noChanges, readChanges } from "../features/marking/rules/class/changes.ts";
import { writeClassCsv } from "../features/marking/rules/class/class-csv.ts";
import { feedbackFiles, feedbackZip } from "../features/marking/rules/class/feedback.ts";
import { markClass } from "../features/marking/rules/class/mark-class.ts";
import { resultsOf, type Results } from "../features/marking/rules/class/results.ts";
import { causeOf } from "../features/marking/rules/files/input-file.ts";
import { isZipName } from "../features/marking/rules/files/zip.ts";
import { columnFor } from "../features/marking/rules/gradebook/column.ts";
import { readGradebook } from "../features/marking/rules/gradebook/gradebook.ts";
import { lessonCodeFor, reportFile } from "../features/similarity/build/index.ts";
import { reportOn } from "../features/similarity/index.ts";
import { decodeText } from "../library/decode-text.ts";
import { readBytes, UsageError, type ExitCode } from "./command.ts";
import { resultsAsJson, resultsAsText } from "./marks-assignment-report.ts";
import { filesAt, writeOutput } from "./marks-files.ts";
import { markOptions } from "./marks-runners.ts";

interface AssignmentOptions {
  assignment: string;
  gradebook?: string;
  column?: string;
  changes?: string;
  csv?: string;
  feedback?: string;
  similar?: string;
  json?: boolean;
}

export function findAssignment(id: string): Assignment {
  const all = loadAssignments();
  const found = all.find((each) => each.id === id);
  if (found) return found;
  const known = all.map((each) => each.id).join(", ") || "none";
  throw new UsageError(`There is no assignment "${id}". The course has: ${known}.`);
}

function readAs<T>(path: string, read: (bytes: Uint8Array) => T): T {
  const bytes = readBytes(path);
  try {
    return read(bytes);
  } catch (error) {
    throw new UsageError(`Cannot read ${path}: ${causeOf(error)}.`);
  }
}

/** Asked before marking, which may take minutes. */
function checkOutputs(inputs: (string | undefined)[], options: AssignmentOptions): void {
  const { csv, feedback, similar } = options;
  if (similar !== undefined && !/\.html?$/i.test(similar))
    throw new UsageError(`--similar needs a name ending in .html, not ${similar}.`);
  for (const output of [csv, feedback, similar]) {
    if (output === undefined) continue;
    if (inputs.some((input) => input !== undefined && resolve(input) === resolve(output)))
      throw new UsageError(
        `${output} is being read, so it cannot be written. Choose another name.`,
      );
    if (!existsSync(dirname(output)))
      throw new UsageError(`There is no folder ${dirname(output)}.`);
  }
}

function writeFeedback(path: string, results: Results): void {
  if (isZipName(path)) return writeOutput(path, feedbackZip(results));
  mkdirSync(path, { recursive: true });
  for (const [name, text] of feedbackFiles(results)) writeOutput(join(path, name), text);
}

/** A wrong answer is an ordinary mark. These need the instructor's eye. */
const isTroubled = ({ rows, unmatched }: Results): boolean =>
  unmatched.length > 0 ||
  rows.some(
    ({ question, upload, changes, parts }) =>
      question ||
      (!changes.total && !changes.parts && upload?.problems.length) ||
      parts.some(({ score, isChanged }) => score.status === "stopped" && !isChanged),
  );

export async function markAssignment(
  paths: string[],
  options: AssignmentOptions,
): Promise<ExitCode> {
  const assignment = findAssignment(options.assignment);
  const beside = join(dirname(resolve(paths[0])), changesFileOf(assignment));
  const changesPath = options.changes ?? (existsSync(beside) ? beside : undefined);
  checkOutputs([...paths, options.gradebook, changesPath], options);
  const changes = changesPath
    ? readAs(changesPath, (bytes) => readChanges(decodeText(bytes), assignment))
    : noChanges();
  if (changesPath) console.error(`Using your changes in ${changesPath}`);
  changes.column = options.column ?? changes.column;
  const gradebook = options.gradebook ? readAs(options.gradebook, readGradebook) : undefined;
  const column = gradebook && columnFor(gradebook, assignment, changes.column);
  if (column && "question" in column)
    throw new UsageError(`${column.question} Name it with --column.`);

  const own = [options.csv, options.feedback, options.similar, options.gradebook, changesPath];
  const files = filesAt(paths, own);
  const checks = await importPartChecks(assignment);
  const uploads = await markClass(files, assignment, checks, markOptions("students")).catch(
    (error: unknown) => Promise.reject(new UsageError(`${causeOf(error)}.`)),
  );
  const results = resultsOf(assignment, uploads, gradebook, changes);
  console.log(options.json ? resultsAsJson(results) : resultsAsText(results));
  if (options.json) for (const note of results.notes) console.error(note);
  if (options.csv) writeOutput(options.csv, writeClassCsv(results));
  if (options.feedback) writeFeedback(options.feedback, results);
  if (options.similar) {
    const report = reportOn(assignment, authorsIn(results), lessonCodeFor(assignment));
    writeOutput(options.similar, reportFile(report));
  }
  return isTroubled(results) ? 1 : 0;
}
