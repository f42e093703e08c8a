import { randomInt } from "node:crypto";
import { basename } from "node:path";
import { decodeText } from "../library/decode-text.ts";
import { startRun } from "../machine/node.ts";
import { emptyOutcome } from "../machine/outcomes.ts";
import { languageOf, type RunRequest } from "../machine/request.ts";
import type { Outcome, Problem, ProblemKind } from "../trace/outcome.ts";
import { UsageError, readBytes, type Command, type Options } from "./command.ts";
import { readProgram, requireProgram } from "./program-files.ts";

type Surroundings = Pick<RunRequest, "input" | "inputEnds" | "files" | "seed" | "now" | "trace">;

/** The date of a run with `--seed`, so that the same seed always gives the same run. */
const SEEDED_DATE = Date.UTC(2000, 0, 1);

function readText(path: string): string {
  const bytes = readBytes(path);
  try {
    return decodeText(bytes);
  } catch (error) {
    throw new UsageError(`Cannot read ${path}: ${(error as Error).message}.`);
  }
}

function surroundingsOf(options: Options): Surroundings {
  const { seed, input, file = [] } = options as { seed?: string; input?: string; file?: string[] };
  if (seed !== undefined && !(/^-?\d+$/.test(seed) && Number.isSafeInteger(Number(seed)))) {
    throw new UsageError(`--seed takes a whole number, not "${seed}".`);
  }
  const typed = input === undefined ? "" : readText(input);
  const files = file.flatMap((path) => {
    const text = readText(path);
    return [path, basename(path)].map((name) => [name, text]);
  });
  return {
    input: typed === "" ? [] : typed.replace(/\n$/, "").split("\n"),
    inputEnds: input !== undefined,
    files: Object.fromEntries(files) as Record<string, string>,
    seed: seed === undefined ? randomInt(2 ** 31) : Number(seed),
    now: seed === undefined ? Date.now() : SEEDED_DATE,
    trace: !options["no-trace"],
  };
}

function unrun(path: string, kind: ProblemKind, message: string): Outcome {
  return emptyOutcome("error", [{ kind, file: basename(path), line: 1, message }]);
}

/** Whatever goes wrong is this file's problem alone, so that those after it still run. */
async function runFile(path: string, surroundings: Surroundings): Promise<Outcome> {
  let program: RunRequest;
  try {
    program = readProgram(path);
  } catch (error) {
    return unrun(path, "syntax", `Cannot read the program: ${(error as Error).message}.`);
  }
  const files = { ...program.files, ...surroundings.files };
  const outcome = await startRun({ ...program, ...surroundings, files }).done.catch(
    ({ message }: Error) => unrun(path, "exception", `The program could not be run. ${message}`),
  );
  return languageOf(program) === "cpp" ? { ...outcome, warnings: outcome.warnings ?? [] } : outcome;
}

function adviceOn({ kind, message, canRunUntraced }: Problem): string {
  if (canRunUntraced) return " --no-trace lifts this limit.";
  const isCpp = kind === "syntax" && message.includes("looks like C++");
  return isCpp ? " To run it as C++, give the file a name that ends in .cpp." : "";
}

function describeProblem(problem: Problem, label: string = problem.kind): string {
  const { file, line, message, detail } = problem;
  const below = detail ? `\n${detail.replace(/^/gm, "  ")}` : "";
  return `${file}:${line}: ${label}: ${message}${adviceOn(problem)}${below}`;
}

function describe(outcome: Outcome, isTraced: boolean): string[] {
  const { status, problems, warnings = [], written = {}, exitCode, steps, comparisons } = outcome;
  const lines = [
    ...problems.map((problem) => describeProblem(problem)),
    ...warnings.map((warning) => describeProblem(warning, "warning")),
  ];
  const names = Object.keys(written).join(", ");
  if (names) lines.push(`The program wrote ${names}, not to the disk. --json gives the text.`);
  if (exitCode) lines.push(`The program ended with exit code ${exitCode}.`);
  if (status === "waiting")
    lines.push("The program is waiting for input. Give it more lines with --input FILE.");
  if (isTraced && steps > 0) lines.push(`Steps: ${steps}. Comparisons: ${comparisons}.`);
  return lines;
}

function asJson(file: string, outcome: Outcome, seed?: number): string {
  const { status, output, steps, comparisons, writes, written, exitCode } = outcome;
  const [problems, warnings] = [outcome.problems, outcome.warnings].map((list) =>
    list?.map(({ kind, file, line, message, detail }) => ({ kind, file, line, message, detail })),
  );
  const counts = { steps, comparisons, writes };
  return JSON.stringify({
    file,
    status,
    output,
    ...counts,
    seed,
    problems,
    warnings,
    written,
    exitCode,
  });
}

export default {
  usage: "FILE... [--input FILE] [--file FILE]... [--seed N] [--no-trace] [--json]",
  summary: "Run programs in the sandbox, and report their output, counts and problems.",
  details: [
    "  FILE          TypeScript, a .cpp file, or a folder that holds one C++ program",
    "  --input FILE  Lines for readLine or cin",
    "  --file FILE   A file that the program can open by its name; may be repeated",
    "  --seed N      Make random numbers and the date the same on every run",
    "  --no-trace    Run without recording: no step limit, and no counts",
    "  --json        Print one line of JSON for each program",
  ].join("\n"),
  options: {
    input: { type: "string" },
    file: { type: "string", multiple: true },
    seed: { type: "string" },
    "no-trace": { type: "boolean" },
    json: { type: "boolean" },
  },
  async run(paths, options) {
    if (paths.length === 0) throw new UsageError("Name at least one program to run.");
    const surroundings = surroundingsOf(options);
    for (const path of paths) requireProgram(path);

    let hasProblem = false;
    for (const file of paths) {
      const outcome = await runFile(file, surroundings);
      const { status, output, problems } = outcome;
      hasProblem ||= status !== "finished" || problems.length > 0;
      if (options.json) {
        console.log(asJson(file, outcome, surroundings.seed));
        continue;
      }
      if (paths.length > 1) console.error(`== ${file}`);
      process.stdout.write(output);
      if (output !== "" && !output.endsWith("\n")) console.error();
      for (const line of describe(outcome, surroundings.trace ?? true)) console.error(line);
    }
    return hasProblem ? 1 : 0;
  },
} satisfies Command;
