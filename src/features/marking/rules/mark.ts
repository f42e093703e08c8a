import type { LanguageName } from "../../../machine/request.ts";
import type { Runner } from "../../../machine/runner.ts";
import { workId } from "../../../storage/code.ts";
import {
  checkAnswer,
  hitLimit,
  type ChecksModule,
  type ExerciseData,
  type Failure,
} from "../../exercise/index.ts";
import { inLanes, type MarkOptions } from "./lanes.ts";
import type { Answer, Submission } from "./submission.ts";

export interface MarkedExercise {
  id: string;
  title: string;
  /** The id of its lesson. */
  lesson: string;
  /** The id of the chapter that lists that lesson. */
  chapter?: string;
  /** Marked, but left out of the total. */
  optional: boolean;
  /** The one language whose readers are shown it, if they are not all. */
  only?: LanguageName;
}

export interface Markable extends MarkedExercise {
  /** One for each language that it can be answered in. */
  versions: ExerciseData[];
  checks: ChecksModule;
}

export interface Mark {
  /** `stopped` is a failure at a limit. `unchecked` has no verdict, and a `problem` says why. */
  status: "passed" | "failed" | "stopped" | "unchecked" | "missing";
  /** The code that earned the mark. */
  code?: string;
  language?: LanguageName;
  failure?: Failure;
  problem?: string;
}

/** Runs the checks on every answer. Gives a row for each submission, with a mark an exercise. */
export async function markAll(
  submissions: Submission[],
  exercises: Markable[],
  options: MarkOptions,
): Promise<Mark[][]> {
  const marks = submissions.map(() => exercises.map((): Mark => ({ status: "missing" })));
  const jobs = exercises.flatMap(({ id, versions, checks }, column) => {
    const judges = versions.map((data) => judgeFor(data, checks));
    return submissions.flatMap(({ answers }, row) => {
      const attempts = versions.flatMap(({ language }, at) => {
        const answer = answers.get(workId(id, language));
        return answer ? { answer, judge: judges[at] } : [];
      });
      return attempts.length > 0 ? { attempts, row, column } : [];
    });
  });
  await inLanes(jobs, options, async ({ attempts, row, column }, runner) => {
    marks[row][column] = await bestMark(attempts, runner);
  });
  return marks;
}

type Judge = (code: string, runner: Runner) => Promise<Mark>;

/** The same code always gets the same verdict, so it is checked once however many hand it in. */
function judgeFor(data: ExerciseData, checks: ChecksModule): Judge {
  const { language } = data;
  const known = new Map<string, Promise<Mark>>();
  async function judge(code: string, runner: Runner): Promise<Mark> {
    try {
      const { failure } = await checkAnswer(data, checks, code, runner);
      if (!failure) return { status: "passed", code, language };
      return { status: hitLimit(failure) ? "stopped" : "failed", code, language, failure };
    } catch (error) {
      const cause = error instanceof Error ? error.message : String(error);
      return {
        status: "unchecked",
        code,
        language,
        problem: `The check stopped with an error. ${cause}`,
      };
    }
  }
  return (code, runner) => {
    const mark = known.get(code) ?? judge(code, runner);
    known.set(code, mark);
    return mark;
  };
}

interface Attempt {
  answer: Answer;
  judge: Judge;
}

/** A student who passed and then went on experimenting keeps the pass, if it is a real one. */
async function markAnswer(
  { answer: { passed, draft, isDamaged }, judge }: Attempt,
  runner: Runner,
): Promise<Mark> {
  let mark: Mark = { status: "unchecked", problem: "Its record in the file is damaged." };
  const unreadable = mark;
  let unchecked: Mark | undefined;
  for (const code of [passed, draft]) {
    if (code === undefined) continue;
    mark = await judge(code, runner);
    if (mark.status === "passed") return mark;
    if (mark.status === "stopped") return unchecked ?? mark;
    if (mark.status === "unchecked") unchecked = mark;
  }
  // Code with no verdict may have been right.
  if (unchecked) return unchecked;
  // The record that was lost may have held the right answer.
  return isDamaged ? { ...mark, ...unreadable } : mark;
}

/** Best first. Code with no verdict may have been right. */
const STANDINGS: Mark["status"][] = ["passed", "unchecked", "failed", "stopped", "missing"];

/** A pass in either language counts. What is recorded as one is tried first, as it may be enough. */
async function bestMark(attempts: Attempt[], runner: Runner): Promise<Mark> {
  const isDraft = ({ answer }: Attempt): number => Number(answer.passed === undefined);
  let best: Mark = { status: "missing" };
  for (const attempt of attempts.toSorted((a, b) => isDraft(a) - isDraft(b))) {
    const mark = await markAnswer(attempt, runner);
    if (STANDINGS.indexOf(mark.status) < STANDINGS.indexOf(best.status)) best = mark;
    if (best.status === "passed") break;
  }
  return best;
}
