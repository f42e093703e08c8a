import type { CallRequest, RunRequest } from "../../../machine/request.ts";
import type { Outcome, Problem } from "../../../trace/outcome.ts";
import { list } from "../../../trace/narration-words.ts";
import { bannedBuiltins, bannedUse, mayRunBannedFile } from "./bans.ts";
import { withoutDriverLines } from "./driver.ts";
import type { FinishedRun, Runner } from "../../../machine/runner.ts";
import { ANSWER_FILES, type ExerciseData } from "./exercise.ts";
import { Failed, Interrupted, type Case, type Given } from "./failure.ts";
import { CheckError } from "./options.ts";
import { withoutColours } from "./printed.ts";
import {
  describe,
  transcriptOf,
  type CallOptions,
  type Result,
  type RunOptions,
} from "./result.ts";
import type { UnrecordedTry } from "./unrecorded.ts";
import { arrayLongerThan, clip } from "./values.ts";

// Both are counts, and so the same on every machine. Work catches what takes no steps.
const STEPS = 100_000;
const WORK = 200_000_000;
const WORK_A_STEP = 1000;
const CPP_EPOCH = Date.UTC(2024, 0, 1);
const CPP_SEED_GAP = 1000;
// One write at a huge index costs the sandbox nothing, but a check would walk the whole length.
const LONGEST_ARRAY = 1_000_000;

export interface Answer {
  exercise: ExerciseData;
  source: string;
  runner: Runner;
  unrecorded?: UnrecordedTry;
}

export interface Plan {
  options: CallOptions;
  call?: CallRequest;
  /** The answer with a driver after it. */
  source?: string;
  given?: (outcome: Outcome) => Given[];
  /** Whether `output` begins after the last typed line. */
  isReply?: boolean;
}

/** Runs an answer once in a fresh sandbox, and throws `Failed` unless it ends as the plan allows. */
export async function attempt(answer: Answer, plan: Plan): Promise<Result> {
  const { options, call } = plan;
  const { stdin = [], allow = [], ban = [], banWithin, countReads } = options;
  const topLevel = topLevelRequest(answer, options);
  // A student's own test call may read input too, so it is given lines of its own first.
  const { language, prototypes = {} } = answer.exercise;
  const hasTopLevel = call !== undefined && language === "typescript";
  const spare = hasTopLevel && stdin.length > 0 ? await linesReadBy(answer, topLevel, stdin) : [];
  topLevel.input = call ? spare : stdin;
  const source = plan.source ?? answer.source;
  const watch = { builtins: bannedBuiltins(ban, language), within: banWithin };
  const request = { ...topLevel, source, call, input: [...spare, ...stdin], watch };
  if (mayRunBannedFile(ban, request)) answer.unrecorded?.abandon();
  const ran = await answer.runner(request);
  const { outcome, trace } = ran;
  if (hasTopLevel && !outcome.call && !trace.beginsInCall) await blameTopLevel(answer, topLevel);

  const thisCase: Case = {
    request,
    given: [...(plan.given?.(outcome) ?? []), ...describe(options)],
  };
  const transcript = transcriptOf(outcome, spare.length);
  const problem = outcome.problems.find(({ kind }) => !allow.some((allowed) => allowed === kind));
  if (problem) {
    const failed = failedBy(problem, thisCase);
    if (plan.source) Object.assign(failed.details, withoutDriverLines(problem, answer.source));
    // A driver that does not compile has met a changed prototype too.
    const wanted = problem.isUncallable
      ? [prototypes[call?.name ?? ""]]
      : failed.details.place && problem.kind === "syntax"
        ? Object.values(prototypes)
        : [];
    if (wanted[0])
      failed.details.message += ` The check needs ${list(
        wanted.map((each) => `\`${each}\``),
        6,
      )}.`;
    throw failed;
  }
  const complaint = complaintAbout(ran, plan);
  if (complaint) {
    throw new Failed({ message: complaint, actual: clip(transcript) || undefined, case: thisCase });
  }

  const from = (plan.isReply ? outcome.typed.at(-1)?.at : undefined) ?? outcome.outputBefore;
  const waiting = outcome.status === "waiting";
  const result: Result = {
    ...outcome,
    returned: outcome.call?.returned,
    args: outcome.call?.args ?? [],
    output: withoutColours(outcome.output.slice(from)),
    transcript,
    indexesRead: countReads ? await indexesReadBy(answer, request) : undefined,
    waiting,
    trace,
    case: thisCase,
    async reply(line) {
      if (waiting) {
        const more = { ...options, stdin: [...stdin, line] };
        return attempt(answer, { ...plan, options: more, isReply: true });
      }
      const message = "Your program ended when it should have asked for another line of input.";
      throw new Failed({ message, actual: clip(transcript), case: thisCase });
    },
  };
  return answer.unrecorded?.guard(result) ?? result;
}

function topLevelRequest({ exercise, source }: Answer, options: RunOptions): RunRequest {
  const { constants, read, seed, steps = STEPS } = options;
  return {
    source,
    file: ANSWER_FILES[exercise.language],
    modules: exercise.modules,
    files: { ...exercise.files, ...options.files },
    constants,
    read,
    seed,
    // A C++ program seeds its own generator, from the clock.
    now: exercise.language === "cpp" ? CPP_EPOCH + (seed ?? 1) * CPP_SEED_GAP : undefined,
    limits: { steps, work: WORK + steps * WORK_A_STEP },
  };
}

async function linesReadBy(
  answer: Answer,
  request: RunRequest,
  lines: string[],
): Promise<string[]> {
  const input = [...lines, ...lines, ...lines];
  const { outcome } = await answer.runner({ ...request, input });
  return outcome.typed.map(({ text }) => text);
}

/** A recording cannot see what a built-in reads, so the call is made again with its input watched. */
async function indexesReadBy(answer: Answer, request: RunRequest): Promise<number[]> {
  if (request.call?.input === undefined)
    throw new CheckError("`countReads` needs a call that is given an array.");
  const { outcome } = await answer.runner({ ...request, trace: false, watch: { reads: true } });
  if (!outcome.watched || outcome.status === "limit")
    throw new Interrupted("The reads could not be counted.");
  return outcome.watched.indexesRead;
}

function failedBy(problem: Problem, thisCase: Case, note = ""): Failed {
  // There is nothing to step through in a program that never started.
  const shown = problem.kind === "syntax" || problem.isUncallable ? undefined : thisCase;
  const message =
    shown && note ? `${problem.message.replace(/\.?$/, ".")} ${note}` : problem.message;
  return new Failed({ message, problem, case: shown });
}

/** The call never began. If the student's own top-level code is why, that is the case to show. */
async function blameTopLevel(answer: Answer, request: RunRequest): Promise<void> {
  const { outcome } = await answer.runner(request);
  const note = "That happens when your program is run by itself, so no check could begin.";
  const thisCase = { request, given: [] };
  const problem = outcome.problems.find(({ kind }) => kind !== "leak");
  if (problem) throw failedBy(problem, thisCase, note);
  if (outcome.status === "finished" && !outcome.exited) return;
  const cause = outcome.exited ? "calls `exit`" : "waits for input";
  const message = `The check could not begin, because your program ${cause} when it is run by itself. Put \`//\` before that test call, and check again.`;
  throw new Failed({ message, case: thisCase });
}

function complaintAbout(ran: FinishedRun, { options, call }: Plan): string | undefined {
  const { outcome } = ran;
  const { allow = [], ban = [], banWithin } = options;
  if (outcome.status === "limit") return "The run was cut short by a limit.";
  if (outcome.status === "waiting" && !allow.includes("waiting")) {
    return "Your code asks for another line of input, but this case has no more to give.";
  }
  if (call && outcome.exited && !allow.includes("exit")) {
    return "Your code called `exit` where it should have carried on.";
  }
  const long = arrayLongerThan(LONGEST_ARRAY, [outcome.call, outcome.variables]);
  if (long) {
    return `Your code leaves an array of length ${long.length}, which is too long to check. Does it write at an index far past the end?`;
  }
  const banned = bannedUse(ran, ban, banWithin);
  const user = banWithin ? `\`${banWithin}\`` : "Your code";
  return banned && `${user} uses ${banned}. In this exercise, that part is yours to write.`;
}
