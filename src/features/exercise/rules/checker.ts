import type { Answer } from "./attempt.ts";
import type { Check, ChecksModule, Mistakes } from "./checks.ts";
import {
  createDraws,
  hasHugeNumbers,
  randomChooser,
  replayChooser,
  smallNumbers,
  type Chooser,
  type Drawn,
} from "./draw.ts";
import type { Runner } from "../../../machine/runner.ts";
import type { ExerciseData } from "./exercise.ts";
import { expectationsIn } from "./expectations.ts";
import { Failed, hitLimit, Interrupted, type Failure } from "./failure.ts";
import { CheckError } from "./options.ts";
import { createProgram } from "./program.ts";
import type { Result } from "./result.ts";
import { dropItems, lowerValues, rankValues, shrink } from "../../../library/shrink.ts";
import { suspectsIn } from "./suspects.ts";
import type { Problem } from "../../../trace/outcome.ts";
import { UnrecordedTry } from "./unrecorded.ts";
import { clip, show } from "./values.ts";

const TOO_SLOW = "The computer was too busy to finish in time. Try again.";

export interface Verdict {
  passed: boolean;
  /** In order. Checking ends at the first failure, and those after it are `skipped`. */
  checks: { name: string; status: "passed" | "failed" | "skipped" }[];
  failure?: Failure;
}

export const checksFor = ({ language }: ExerciseData, checks: Check[]): Check[] =>
  checks.filter(({ only = language }) => only === language);

/** The same answer always gets the same verdict. Throws `Interrupted` if there can be none. */
export async function checkAnswer(
  exercise: ExerciseData,
  { checks: all, mistakes = {} }: ChecksModule,
  source: string,
  runner: Runner,
): Promise<Verdict> {
  let compilerWarnings: Problem[] = [];
  const heeding: Runner = async (request) => {
    const ran = await runner(request);
    compilerWarnings = ran.outcome.warnings ?? [];
    return ran;
  };
  const answer = { exercise, source, runner: interruptible(heeding) };
  const checks = checksFor(exercise, all);
  const results = checks.map(({ name }): Verdict["checks"][0] => ({ name, status: "skipped" }));
  for (const [index, check] of checks.entries()) {
    const first = await firstFailure(answer, check);
    const failure = first && (await smallestFailure(answer, check, first));
    results[index].status = failure ? "failed" : "passed";
    if (!failure) continue;
    const warnings = suspectsIn(exercise, source, failure, compilerWarnings);
    const name = await recognise(answer, mistakes, failure);
    const mistake = name === undefined ? undefined : { name, message: exercise.mistakes[name] };
    return { passed: false, checks: results, failure: { ...failure, warnings, mistake } };
  }
  return { passed: true, checks: results };
}

/** As `checkAnswer`, without the time that it takes to shrink and explain a failure. */
export async function passesChecks(
  exercise: ExerciseData,
  { checks }: ChecksModule,
  source: string,
  runner: Runner,
): Promise<boolean> {
  for (const check of checksFor(exercise, checks))
    if (await tryCheck({ exercise, source, runner }, check)) return false;
  return true;
}

/** The first case that one check fails, neither shrunk nor explained. Throws as `checkAnswer` does. */
export async function tryCheck(answer: Answer, check: Check): Promise<Failure | undefined> {
  return (await firstFailure({ ...answer, runner: interruptible(answer.runner) }, check))?.failure;
}

/** The name of the first known mistake that an answer shows. */
export async function recognise(
  answer: Answer,
  mistakes: Mistakes,
  failure: Failure,
): Promise<string | undefined> {
  if (failure.problem?.kind === "syntax" || failure.problem?.isUncallable) return undefined;
  // An answer ends at its first limit. After that, only the failure itself can be looked at.
  let spent = hitLimit(failure);
  const runner: Runner = (request) =>
    spent ? Promise.reject(new Failed(failure)) : answer.runner(request);
  for (const [name, shows] of Object.entries(mistakes)) {
    if (!Object.hasOwn(answer.exercise.mistakes, name)) continue;
    try {
      if (await shows(createProgram({ ...answer, runner }), failure)) return name;
    } catch (error) {
      if (endsChecking(error)) throw error;
      spent ||= error instanceof Failed && hitLimit(error.details);
    }
  }
  return undefined;
}

/** Such an error is no fault of the answer's, so there is no verdict. */
function endsChecking(error: unknown): boolean {
  return error instanceof Interrupted || error instanceof CheckError;
}

function interruptible(runner: Runner): Runner {
  return async (request) => {
    const ran = await runner(request).catch((cause: Error) => {
      throw new Interrupted(cause.message, { cause });
    });
    if (ran.outcome.status === "stopped") throw new Interrupted("The check was stopped.");
    // The clock tells of the machine, and not of the answer.
    if (ran.outcome.problems[0]?.kind === "time") throw new Interrupted(TOO_SLOW);
    return ran;
  };
}

/** The checks that have been seen to need a recording. */
const recordedIn = { typescript: new WeakSet<Check>(), cpp: new WeakSet<Check>() };

async function passesUnrecorded(answer: Answer, check: Check): Promise<boolean> {
  const recorded = recordedIn[answer.exercise.language];
  if (recorded.has(check)) return false;
  const unrecorded = new UnrecordedTry();
  const runner: Runner = (request) => unrecorded.run(answer.runner, request);
  for (let index = 0; index < check.cases; index++) {
    const { draws, drawn } = createDraws(randomChooser(index, check.cases));
    let hasRun = false;
    const program = createProgram({ ...answer, runner, unrecorded }, () => (hasRun = true));
    try {
      await check.body({ ...draws, ...program, ...expectationsIn(answer.exercise.language) });
    } catch (error) {
      if (endsChecking(error)) throw error;
      unrecorded.isVoid = true;
    }
    if (unrecorded.needsRecording) recorded.add(check);
    if (unrecorded.isVoid || !hasRun) return false;
    if (drawn.choices.length === 0) break;
  }
  return true;
}

interface FailingCase {
  drawn: Drawn;
  failure: Failure;
}

async function firstFailure(answer: Answer, check: Check): Promise<FailingCase | undefined> {
  if (await passesUnrecorded(answer, check)) return undefined;
  for (let index = 0; index < check.cases; index++) {
    const { drawn, failure } = await tryCase(answer, check, randomChooser(index, check.cases));
    if (failure) return { drawn, failure };
    if (drawn.choices.length === 0) break;
  }
  return undefined;
}

/** Enough for the cases of an exercise, and it bounds the student's wait. */
const MOST_ATTEMPTS = 60;

async function smallestFailure(answer: Answer, check: Check, first: FailingCase): Promise<Failure> {
  const isSlow = hitLimit(first.failure);
  async function attempt(choices: number[]): Promise<FailingCase | "passed" | "stop"> {
    const { drawn, failure } = await tryCase(answer, check, replayChooser(choices));
    if (!failure) return "passed";
    return hitLimit(failure) && !isSlow ? "stop" : { drawn, failure };
  }
  // With no case, the input is not to blame.
  if (!first.failure.case) return first.failure;
  // At a limit every further try is slow, so there is just one, to be rid of ten-digit numbers.
  if (isSlow && !hasHugeNumbers(first.drawn)) return first.failure;
  const passes = isSlow ? [smallNumbers] : [smallNumbers, dropItems, rankValues, lowerValues];
  return (await shrink(first, passes, attempt, isSlow ? 1 : MOST_ATTEMPTS)).failure;
}

async function tryCase(
  answer: Answer,
  check: Check,
  chooser: Chooser,
): Promise<{ drawn: Drawn; failure?: Failure }> {
  const { draws, drawn } = createDraws(chooser);
  let latest: Result | undefined;
  const program = createProgram(answer, (result) => (latest = result));
  try {
    await check.body({ ...draws, ...program, ...expectationsIn(answer.exercise.language) });
  } catch (error) {
    if (endsChecking(error) || !(error instanceof Failed || latest)) throw error;
    const details = error instanceof Failed ? error.details : unexpectedShape(error, latest);
    const thisCase = details.case ?? (details.problem ? undefined : latest?.case);
    return { drawn, failure: { ...details, check: check.name, case: thisCase } };
  }
  if (!latest)
    throw new Error(`The check "${check.name}" never ran the code. Is an await missing?`);
  return { drawn };
}

/** A check may take a right answer's shape for granted, as in `run.returned.length`. */
function unexpectedShape(error: unknown, run?: Result): Omit<Failure, "check"> {
  const cause = error instanceof Error ? error.message : String(error);
  return {
    message: `Your code's result is not of the kind that the task asks for (${cause}).`,
    actual: run?.case.request.call ? show(run.returned) : clip(run?.output ?? "") || undefined,
  };
}
