/**
 * Partial credit. Every check is run, and counts by its weight. One that the starter passes too is
 * nothing that the student did, so it counts only if they break it. Thus full points need every
 * check, and code that does no more than the starter earns none.
 */
import type { LanguageName } from "../../../machine/request.ts";
import type { Runner } from "../../../machine/runner.ts";
import {
  checksFor,
  hitLimit,
  Interrupted,
  tryCheck,
  type Check,
  type Failure,
} from "../../exercise/index.ts";
import { answersTo, hasDamagedRecord, type Answer, type HandedIn } from "./answers.ts";
import { roundPoints, type Part } from "./assignment.ts";
import { firstAnswer } from "./questions.ts";

export interface PartChecks {
  /** Those that the student can run. */
  checks: Check[];
  hidden?: Check[];
}

export interface ScoredCheck {
  name: string;
  /** 0 if it passes for the starter as it does for this answer. */
  weight: number;
  passed: boolean;
  hidden: boolean;
  /** The first case that fails. */
  failure?: Failure;
}

export interface Score {
  /** `stopped` is a failure at a limit. `unchecked` may deserve more, and a `problem` says why. */
  status: "passed" | "failed" | "stopped" | "unchecked" | "missing";
  points: number;
  checks: ScoredCheck[];
  /** The answer that earned the points: for a question, its choices. */
  code?: string;
  language?: LanguageName;
  problem?: string;
}

/** A check may take for granted what those before it prove. If it then breaks, the answer is why. */
const tryAfterFailure: typeof tryCheck = (answer, check) =>
  tryCheck(answer, check).catch((error: unknown) => {
    if (error instanceof Interrupted) throw error;
    return { check: check.name, message: "This check needs an earlier one to pass." };
  });

/** Whether each starter passes a check. A class asks this many times. */
const starterResults = new WeakMap<Check, Map<string, Promise<boolean>>>();

function starterPasses({ data, starter }: Answer, check: Check, runner: Runner): Promise<boolean> {
  const known = starterResults.get(check) ?? new Map<string, Promise<boolean>>();
  starterResults.set(check, known);
  const key = `${data.id}\n${starter}`;
  const result =
    known.get(key) ??
    tryAfterFailure({ exercise: data, source: starter, runner }, check).then((failure) => !failure);
  known.set(key, result);
  // A marking that was cancelled has learnt nothing.
  result.catch(() => known.delete(key));
  return result;
}

async function scoreAnswer(
  { points: outOf }: Part,
  answer: Answer,
  { checks: shown, hidden = [] }: PartChecks,
  runner: Runner,
): Promise<Score> {
  const { data, code } = answer;
  const checks: ScoredCheck[] = [];
  for (const check of checksFor(data, [...shown, ...hidden])) {
    const tryIt = checks.every(({ passed }) => passed) ? tryCheck : tryAfterFailure;
    const failure = await tryIt({ exercise: data, source: code, runner }, check);
    const weight = !failure && (await starterPasses(answer, check, runner)) ? 0 : check.weight;
    const { name } = check;
    checks.push({ name, weight, passed: !failure, hidden: hidden.includes(check), failure });
  }
  const weightOf = (some: ScoredCheck[]) => some.reduce((sum, { weight }) => sum + weight, 0);
  const earned = weightOf(checks.filter(({ passed }) => passed));
  const failures = checks.flatMap(({ failure }) => failure ?? []);
  const isRight = failures.length === 0 && earned > 0;
  return {
    status: isRight ? "passed" : failures.some(hitLimit) ? "stopped" : "failed",
    points: earned && roundPoints((outOf * earned) / weightOf(checks)),
    checks,
    code,
    language: data.language,
  };
}

function scoreQuestion({ id, points }: Part, { work }: HandedIn): Score | undefined {
  const answer = firstAnswer(id, work?.records);
  if (!answer) return undefined;
  const { choices, isRight: passed } = answer;
  const name = "The first answer is right";
  const said = choices.map((text) => `“${text}”`).join(", ");
  const failure = { check: name, message: `The first answer was ${said.slice(0, 500)}.` };
  return {
    status: passed ? "passed" : "failed",
    points: passed ? points : 0,
    checks: [{ name, weight: 1, passed, hidden: false, failure: passed ? undefined : failure }],
    code: said,
  };
}

/**
 * The best score among a student's answers to a part: as it last passed, as last typed, in a source
 * file, or inside the whole program. The same answers get the same score on any machine.
 */
export async function scorePart(
  part: Part,
  handedIn: HandedIn,
  checks: PartChecks,
  runner: Runner,
): Promise<Score> {
  if (part.hasHiddenChecks && !checks.hidden)
    throw new Error(`"${part.title}" cannot be marked without its hidden checks.`);
  let best = part.kind === "question" ? scoreQuestion(part, handedIn) : undefined;
  let problem = hasDamagedRecord(part, handedIn) ? "Its record in the file is damaged." : undefined;
  for (const answer of answersTo(part, handedIn)) {
    try {
      const score = await scoreAnswer(part, answer, checks, runner);
      if (score.status === "passed") return score;
      if (!best || score.points > best.points) best = score;
    } catch (error) {
      problem = `The check stopped with an error. ${error instanceof Error ? error.message : String(error)}`;
      const { code, data } = answer;
      best ??= { status: "unchecked", points: 0, checks: [], code, language: data.language };
    }
  }
  best ??= { status: "missing", points: 0, checks: [] };
  return problem ? { ...best, status: "unchecked", problem } : best;
}
