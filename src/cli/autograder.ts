/**
 * What the scripts in templates/gradescope/ run, in /autograder/source. It must import nothing that
 * reads a course: the zip has neither the course nor the site's dependencies.
 */
import { existsSync, lstatSync, readFileSync, writeFileSync } from "node:fs";
import { relative, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import type { PartChecks } from "../features/assignment/index.ts";
import { importText } from "../features/assignment/build/import-text.ts";
import { checksByPart } from "../features/assignment/rules/part-checks.ts";
import { readHiddenChecks } from "../features/assignment/rules/hidden-checks.ts";
import { ANSWER_FILES } from "../features/exercise/index.ts";
import { CHECKS_FOLDER, HOMEWORK_FILE } from "../features/gradescope/rules/contents.ts";
import type { Homework } from "../features/gradescope/rules/contents.ts";
import { MARKING_MILLISECONDS, until } from "../features/gradescope/rules/deadline.ts";
import { daysLateIn } from "../features/gradescope/rules/lateness.ts";
import { brokenResults, resultsFor, staffLog } from "../features/gradescope/rules/results.ts";
import { markStudent, type InputFile } from "../features/marking/index.ts";
import { endingIfUnloaded } from "../features/marking/rules/lanes.ts";
import { separateRunner } from "../machine/node.ts";
import { UsageError } from "./command.ts";
import { filesAt } from "./marks-files.ts";

const SUBMISSION = "../submission";
const METADATA = "../submission_metadata.json";
const RESULTS = "../results/results.json";

const readJson = (path: string) => JSON.parse(readFileSync(path, "utf8"));
const { assignment, hidden }: Homework = readJson(HOMEWORK_FILE);

async function loadChecks(): Promise<Map<string, PartChecks>> {
  const more = await readHiddenChecks(assignment, new Map(Object.entries(hidden)), importText);
  return checksByPart(
    assignment,
    more,
    (id) => import(pathToFileURL(resolve(CHECKS_FOLDER, `${id}.js`)).href),
  );
}

/** A repository may hold a link, and one to the hidden checks would have them quoted in an error. */
function submittedFiles(): InputFile[] {
  try {
    return filesAt([SUBMISSION])
      .filter(({ path }) => lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink() !== true)
      .map((file) => ({ ...file, path: relative(SUBMISSION, file.path) }));
  } catch (error) {
    if (error instanceof UsageError) return [];
    throw error;
  }
}

async function prepare(): Promise<void> {
  await loadChecks();
  const runner = separateRunner();
  for (const language of assignment.languages)
    await runner({ source: "", file: ANSWER_FILES[language], trace: false });
  console.log(`Ready to mark "${assignment.title}".`);
}

async function mark(): Promise<object> {
  const { runners, signal } = endingIfUnloaded({ runners: [separateRunner()] });
  const runner = until(AbortSignal.timeout(MARKING_MILLISECONDS), runners[0]);
  const marked = await markStudent(submittedFiles(), assignment, await loadChecks(), runner);
  signal?.throwIfAborted();
  console.log(staffLog(assignment, marked));
  return resultsFor(assignment, marked, existsSync(METADATA) ? daysLateIn(readJson(METADATA)) : 0);
}

if (process.argv[2] === "prepare") await prepare();
else {
  const results = await mark().catch((error: unknown) => {
    console.log(error);
    return brokenResults();
  });
  writeFileSync(RESULTS, JSON.stringify(results, null, 2));
}
