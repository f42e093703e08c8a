import { existsSync } from "node:fs";
import { join } from "node:path";
import { z } from "astro/zod";
import { stringify } from "yaml";
import { passesChecks } from "../rules/checker.ts";
import type { LanguageName } from "../../../machine/request.ts";
import type { Runner } from "../../../machine/runner.ts";
import { AuthoringError } from "../../../course/authoring-error.ts";
import { exerciseData, importChecks, readAnswer } from "./files.ts";
import { startOfMain } from "./cpp-edits.ts";
import { EXTENSIONS, type Exercise } from "./exercises.ts";
import { cppMutantsOf, mutantsOf, startOfTrial, type Change, type Mutant } from "./mutants.ts";
import { shownPath } from "../../../course/paths.ts";
import { parseYaml } from "../../../course/validate.ts";

const MUTANTS = { typescript: mutantsOf, cpp: cppMutantsOf };
const FILE = "equivalent-mutants.yaml";

const change = z.strictObject({ from: z.string(), to: z.string(), nth: z.int().min(2).optional() });
const groups = z.array(
  z.strictObject({ reason: z.string().trim().min(1), changes: z.array(change).min(1) }),
);

export interface MutantReport {
  tried: number;
  /** How many of them pass, and are listed as right answers. */
  equivalent: number;
  /** Any at all means that the checks or the list need mending. */
  problems: AuthoringError[];
}

const isSame = (a: Change, b: Change): boolean =>
  a.from === b.from && a.to === b.to && a.nth === b.nth;

/** The mutants that the author says are still right answers. */
function listedChanges(exercise: Exercise, where: string): Change[] {
  if (!existsSync(join(exercise.folder, FILE))) return [];
  const fix = "Write a list, each item with a reason and its changes.";
  const listed = parseYaml(readAnswer(exercise, FILE), groups, where, fix);
  return listed.flatMap(({ changes }) => changes);
}

/** As they are written in the list, ready to be pasted there. */
function listing(changes: (Change & { line?: number })[]): string {
  return changes
    .map(({ from, to, nth, line }) => {
      const item = stringify([{ from, to, nth }], { lineWidth: 0 });
      return `${line ? `# line ${line}\n` : ""}${item}`.trimEnd().replace(/^/gm, "    ");
    })
    .join("\n");
}

/** Checks each mutant of an exercise's solution, or those that `choose` picks. */
export async function tryMutants(
  exercise: Exercise,
  runner: Runner,
  language: LanguageName,
  choose: (all: Mutant[]) => Mutant[] = (all) => all,
): Promise<MutantReport> {
  const folder = shownPath(exercise.folder);
  const [data, checks] = [exerciseData(exercise, language), await importChecks(exercise)];
  const passes = (source: string): Promise<boolean> => passesChecks(data, checks, source, runner);
  const solutionIn = (each: LanguageName): string =>
    readAnswer(exercise, `solution${EXTENSIONS[each]}`);
  const solution = solutionIn(language);
  const trial =
    language === "cpp"
      ? startOfMain(solution)
      : startOfTrial(solution, readAnswer(exercise, "starter.ts"));
  const all = MUTANTS[language](
    solution,
    (await passes(solution.slice(0, trial))) ? trial : undefined,
  );
  // One list serves both languages, and many of their lines read alike.
  const other = exercise.languages.find((each) => each !== language);
  const ofOther = other ? MUTANTS[other](solutionIn(other)) : [];
  const isOthers = (change: Change): boolean => ofOther.some((mutant) => isSame(change, mutant));
  async function passesInOther(change: Change): Promise<boolean> {
    const twin = ofOther.find((mutant) => isSame(change, mutant));
    return !!twin && passesChecks(exerciseData(exercise, other), checks, twin.source, runner);
  }
  const listed = listedChanges(exercise, `${folder}/${FILE}`);

  const chosen = choose(all);
  const survivors: Mutant[] = [];
  for (const mutant of chosen) if (await passes(mutant.source)) survivors.push(mutant);
  const isListed = (mutant: Mutant): boolean => listed.some((each) => isSame(each, mutant));
  const wronglyListed: Mutant[] = [];
  for (const mutant of chosen.filter((each) => isListed(each) && !survivors.includes(each)))
    if (!(await passesInOther(mutant))) wronglyListed.push(mutant);

  const problems: AuthoringError[] = [];
  function report(file: string, changes: Change[], problem: string, fix: string): void {
    if (changes.length === 0) return;
    problems.push(new AuthoringError(`${folder}/${file}`, `${problem}\n${listing(changes)}`, fix));
  }
  report(
    "checks.ts",
    survivors.filter((mutant) => !isListed(mutant)),
    "The solution still passes after each of these changes.",
    `Add a check that each fails. If one is still a right answer, list it in ${FILE}, with the reason.`,
  );
  report(
    FILE,
    wronglyListed,
    "These are listed as right answers, but they fail the checks.",
    "Let the checks pass them, or take them off the list.",
  );
  report(
    FILE,
    listed.filter((each) => !isOthers(each) && !all.some((mutant) => isSame(each, mutant))),
    "These are not mutants of the solution as it stands.",
    "Take them off the list.",
  );
  return { tried: chosen.length, equivalent: survivors.filter(isListed).length, problems };
}
