/** One run of a compiled program, in the calling thread. */
import type { Outcome, Problem } from "../../trace/outcome.ts";
import type { Position } from "../../trace/state.ts";
import type { PackedOutcome } from "../copies.ts";
import type { Listener } from "../language.ts";
import { describeLimit, limitsOf } from "../limits.ts";
import { emptyOutcome } from "../outcomes.ts";
import type { RunRequest } from "../request.ts";
import { entryOf } from "./call/entry.ts";
import { RequestedCall } from "./call/requested-call.ts";
import { signaturesOf } from "./call/signatures.ts";
import { ReadVariables } from "./call/variables.ts";
import { watchedBuiltins } from "./call/watch.ts";
import type { Executable } from "./executable.ts";
import { closingLine } from "./faults/closing-brace.ts";
import { explainLeak } from "./faults/deletes.ts";
import { explain } from "./faults/explain.ts";
import { openLibrary } from "./library/index.ts";
import { Recorder } from "./record/recorder.ts";
import { findLeaks } from "./vm/leaks.ts";
import { Process } from "./vm/process.ts";
import { Trap, type Reason } from "./vm/trap.ts";

type Verdict = Pick<Outcome, "status" | "problems" | "exitCode">;

function stopped(process: Process, reason: Reason, start: Position, recorder?: Recorder): Verdict {
  if (reason.is === "waiting") return { status: "waiting", problems: [] };
  const { file, line } = process.stack.ownSite()?.location ?? start;
  if (reason.is !== "limit") {
    const where = "pointer" in reason ? recorder?.describe(reason.pointer) : undefined;
    return { status: "error", problems: [{ file, line, ...explain(process, reason), ...where }] };
  }
  const description = describeLimit(reason.limit, process.limits, process.stack.ownDepth);
  return { status: "limit", problems: [{ ...description, file, line }] };
}

/** One problem for each line that allocated, however many blocks it did. */
function leaks(process: Process, start: Position, recorder?: Recorder): Problem[] {
  const byLine = Map.groupBy(findLeaks(process.memory), (block) => {
    const origin = process.memory.blocks.originOf(block);
    const { file, line } = (origin?.kind === "heap" && origin.site?.location) || start;
    return JSON.stringify({ file, line });
  });
  return [...byLine].map(([position, blocks]) => {
    const history = recorder?.describeLeak(blocks);
    const lostAt = history?.step === undefined ? undefined : recorder?.positionOf(history.step);
    const message = explainLeak(process, blocks[0], blocks.length - 1, lostAt);
    return { kind: "leak", ...(JSON.parse(position) as Position), message, ...history };
  });
}

function reasonOf(error: unknown): Reason {
  if (error instanceof Trap) return error.reason;
  throw error;
}

export function execute(
  executable: Executable,
  request: RunRequest,
  listener: Listener,
): PackedOutcome {
  const { problems, warnings } = executable;
  const plan = request.trace === false || problems.length > 0 ? undefined : executable.plan;
  const { program } = plan ?? executable;
  const start = { file: request.file ?? "main.cpp", line: 1 };
  const isCompiled = program.link.modules.length > 1;
  const entry = isCompiled ? entryOf(program.link, request, start) : { problems: [] };
  const signatures =
    request.call?.adapt && problems.length === 0 ? signaturesOf(program.link) : undefined;
  if (problems.length + entry.problems.length > 0) {
    return { ...emptyOutcome("error", [...entry.problems, ...problems]), warnings, signatures };
  }

  let process: Process;
  try {
    process = new Process(program, request, openLibrary);
  } catch (error) {
    // The globals alone are too large.
    reasonOf(error);
    return emptyOutcome("limit", [{ ...describeLimit("memory", limitsOf()), ...start }]);
  }

  const call =
    request.call && entry.choice && new RequestedCall(process, request.call, entry.choice);
  const read = new ReadVariables(process, request.read);
  let outputBefore = 0;
  let copyOfCall: PackedOutcome["call"];
  function body(): number {
    if (!call) return process.callMain();
    outputBefore = process.console.output.length;
    if (request.watch?.reads && !recorder) call.watchReads();
    call.run();
    recorder?.showResult();
    copyOfCall = call.copy();
    return 0;
  }

  const recorder = plan && new Recorder(plan, process, listener);
  let verdict: Verdict;
  try {
    call?.prepare();
    recorder?.begin(call);
    const exitCode = process.run(body, () => read.keepGlobals()) || undefined;
    verdict = { status: "finished", problems: leaks(process, start, recorder), exitCode };
  } catch (error) {
    verdict = stopped(
      process,
      reasonOf(error),
      entry.choice?.routine.info?.position ?? start,
      recorder,
    );
    const [problem] = verdict.problems;
    const location = problem?.kind === "no-return" && process.stack.ownSite()?.location;
    if (location) problem.line = closingLine(executable.files[location.file], location);
  }
  const { output, typed } = process.console;
  const outcome: PackedOutcome = {
    ...emptyOutcome(verdict.status, []),
    ...verdict,
    ...recorder?.finish(verdict.status),
    output,
    typed,
    outputBefore,
    warnings,
    call: copyOfCall,
    signatures,
    filledIn: call?.filledIn,
    variables: read.variables,
    watched: request.watch && {
      builtins: watchedBuiltins(
        program.link,
        call?.choice.routine.info?.name ?? "main",
        request.watch,
      ),
      indexesRead: [...(call?.indexesRead ?? [])],
    },
    written: process.library.written(),
    exited: process.hasExited,
  };
  process.memory.release();
  return outcome;
}
