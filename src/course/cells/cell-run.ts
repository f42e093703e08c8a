import { basename, join } from "node:path";
import { AuthoringError } from "../authoring-error.ts";
import { requirePublishable } from "../edition.ts";
import type { Lesson } from "../lesson.ts";
import { simpleProgram } from "../simple.ts";
import { readLessonFile, readProgram } from "../program.ts";
import { adviseOnUnknown } from "../../library/nearest.ts";
import { replaceableConstants } from "../../machine/typescript/compile/constants.ts";
import { parse } from "../../machine/typescript/compile/parse.ts";
import { withConstants } from "../../machine/cpp/call/constants.ts";
import { publishProgram } from "../../machine/cpp/delivery/publish.ts";
import { isCppSource, type CallRequest, type RunRequest } from "../../machine/request.ts";
import { run } from "../../machine/run.ts";
import type { Sentences } from "../../trace/narration-authored.ts";
import type { Outcome, ProblemKind } from "../../trace/outcome.ts";
import type { Trace } from "../../trace/trace.ts";

/** What an author writes on any cell to say which run it is about. */
export interface RunProps {
  id: string;
  file: string;
  /** Leaves out the `less` parameter of an algorithm that has one. */
  simple?: boolean;
  /** A function to call. Without it the whole program is the run. */
  call?: string;
  /** The call's first argument: the array to draw and count comparisons on. */
  input?: unknown[];
  /** Its second, in a search. */
  target?: unknown;
  /** Any further arguments. */
  args?: unknown[];
  constants?: Record<string, unknown>;
  /** Lines for `readLine`. */
  stdin?: string[];
  /** Text files beside the lesson, for `readFile`. */
  files?: string[];
  seed?: number;
  /** Cuts the lesson's own run short, to show an endless loop. */
  maxSteps?: number;
  /** The problems that the run is meant to have. */
  expect?: ProblemKind | ProblemKind[];
}

export const RUN_PROPS =
  "id file simple call input target args constants stdin files seed maxSteps expect";

export interface CellRun {
  /** For runs in the browser. */
  request: RunRequest & { file: string };
  trace: Trace;
  outcome: Outcome;
  sentences: Sentences;
}

const ENDLESS_LOOP_STEPS = 300;

export function cellError(lesson: Lesson, id: string, problem: string, fix: string): Error {
  return new AuthoringError(lesson.id, `Cell "${id}": ${problem}`, fix);
}

/** A misspelt attribute would otherwise be dropped in silence. */
export function checkAttributes(lesson: Lesson, props: RunProps, allowed: string): void {
  const names = allowed.split(" ");
  const stray = Object.keys(props).find((name) => !names.includes(name));
  if (stray) {
    const problem = `there is no attribute "${stray}".`;
    throw cellError(lesson, props.id, problem, adviseOnUnknown(stray, names));
  }
}

/** A constant that the program lacks would leave the run as it was. */
function checkConstants(
  { file, source }: { file: string; source: string },
  constants: object,
  fail: (problem: string, fix: string) => Error,
): void {
  const declared = isCppSource(file)
    ? [...new Set(source.match(/[A-Za-z_]\w*/g))].filter(
        (name) => withConstants(source, { [name]: "?" }) !== source,
      )
    : [...replaceableConstants(parse(file, source)).keys()];
  const stray = Object.keys(constants).find((name) => !declared.includes(name));
  if (stray === undefined) return;
  const problem = `${file} declares no constant "${stray}" at its top level.`;
  throw fail(problem, adviseOnUnknown(stray, declared));
}

/** Runs a cell's program, and fails the build unless it goes as its author says it will. */
export async function runCell(
  lesson: Lesson,
  props: RunProps,
  { traced = true, showsCode = true } = {},
): Promise<CellRun> {
  const fail = (problem: string, fix: string): Error => cellError(lesson, props.id, problem, fix);
  if (typeof props.file !== "string") throw fail("it names no file.", 'Add file="NAME.ts".');
  const written = readProgram(lesson, props.file);
  const program = props.simple ? simpleProgram(lesson, written) : written;
  if (showsCode) requirePublishable(lesson.id, program);
  for (const name of showsCode ? (props.files ?? []) : [])
    requirePublishable(lesson.id, { path: join(lesson.folder, name), modules: {} });
  const { file, source, modules } = program;
  const files = props.files?.map((name) => [basename(name), readLessonFile(lesson, name)]);
  const request: CellRun["request"] = {
    file,
    source,
    modules,
    files: files && Object.fromEntries(files),
    input: props.stdin,
    seed: props.seed,
    constants: props.constants,
    call: callOf(props, fail),
  };
  const expected = [props.expect ?? []].flat();
  const steps = props.maxSteps ?? (expected.includes("steps") ? ENDLESS_LOOP_STEPS : undefined);
  const { trace, outcome } = await run({
    ...request,
    // The author's own name for the function has to be right.
    call: request.call && { ...request.call, adapt: false },
    trace: traced || steps !== undefined,
    limits: steps === undefined ? undefined : { steps },
  });

  const surprise = outcome.problems.find(({ kind }) => !expected.includes(kind));
  if (surprise) {
    throw fail(
      `${surprise.file} fails at line ${surprise.line}. ${surprise.message}`,
      `Correct the program, or add expect="${surprise.kind}" if the lesson means to show this.`,
    );
  }
  if (props.constants && !expected.includes("syntax"))
    checkConstants(program, props.constants, fail);
  const missing = expected.find((kind) => !outcome.problems.some((one) => one.kind === kind));
  if (missing && outcome.status !== "waiting") {
    throw fail(
      `it expects the problem "${missing}", but ${file} does not have it.`,
      "Change the program, or correct `expect`.",
    );
  }
  if (showsCode) publishProgram(request);
  return { request, trace, outcome, sentences: program.sentences };
}

function callOf(
  { call, input, target, args }: RunProps,
  fail: (problem: string, fix: string) => Error,
): CallRequest | undefined {
  if (call === undefined) {
    if ([input, target, args].every((value) => value === undefined)) return undefined;
    throw fail("it has arguments but no function to give them to.", 'Add call="functionName".');
  }
  if (input === undefined ? target !== undefined : !Array.isArray(input)) {
    throw fail("its input is not an array.", "Write it in braces: input={[5, 2, 4]}.");
  }
  const leading = [input, target].filter((value) => value !== undefined);
  return {
    name: call,
    args: [...leading, ...(args ?? [])],
    input: input && 0,
    target: target === undefined ? undefined : 1,
    adapt: true,
  };
}
