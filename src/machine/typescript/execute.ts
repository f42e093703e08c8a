/** One run from source text to outcome, in the calling thread. */
import type { Chunk } from "../../trace/log.ts";
import type { Outcome, Problem } from "../../trace/outcome.ts";
import { CompileError, nestedTooDeeply } from "./compile/compile-error.ts";
import type { Compiled } from "./compile/compile.ts";
import { compileOnce } from "./compile/recent.ts";
import { emptySlotsIn, type Copies, type PackedOutcome } from "../copies.ts";
import { Diagnosis } from "./diagnose.ts";
import type { Build, Engines } from "./engine/engine.ts";
import { flatten } from "./guest/flatten.ts";
import type { BlockReport, ErrorReport, Settings } from "./guest/protocol.ts";
import type { Listener } from "../language.ts";
import { EMPTY_SLOTS, describeLimit, type Limit } from "../limits.ts";
import { emptyOutcome } from "../outcomes.ts";
import type { RunRequest } from "../request.ts";
import { GuestError, Sandbox } from "./sandbox.ts";
import { firstMiss } from "./strays.ts";
import { Supervisor } from "./supervisor.ts";

type Verdict = Pick<Outcome, "status" | "problems">;

const NEVER_SETTLED =
  "The program ended while it was still waiting for a promise that can never settle.";

/** Any other `InternalError` is a fault of QuickJS's own, and is told as it is. */
const EXHAUSTED = /^(stack overflow|out of memory|string too long)/;

class Execution {
  private thrown?: GuestError;
  private complaint?: string;
  private hasRead = false;
  private hasCalled = false;
  private readonly request: RunRequest;
  private readonly program: Compiled;
  private readonly supervisor: Supervisor;
  private readonly sandbox: Sandbox;
  private readonly diagnosis: Diagnosis;

  constructor(request: RunRequest, program: Compiled, supervisor: Supervisor, sandbox: Sandbox) {
    this.request = request;
    this.program = program;
    this.supervisor = supervisor;
    this.sandbox = sandbox;
    this.diagnosis = new Diagnosis(program);
  }

  /** Runs promise jobs and timers until none is left, or until one fails. */
  private settle(check: () => unknown): void {
    const { sandbox, supervisor } = this;
    do {
      while (!supervisor.shouldInterrupt() && sandbox.runJobs());
      check();
      if (supervisor.shouldInterrupt()) return;
      sandbox.call("collectRejections");
      while (!supervisor.shouldInterrupt() && sandbox.runJobs());
      sandbox.call("throwRejection");
    } while (!supervisor.shouldInterrupt() && sandbox.call("fireNextTimer"));
  }

  private runProgram(): void {
    const { sandbox, supervisor } = this;
    const { call, modules } = this.program;
    const { seed = 1, now = 0, watch = {} } = this.request;
    const { isWatched = false } = supervisor.listener;
    const { steps } = supervisor.limits;
    const settings: Settings = {
      seed,
      now,
      steps,
      isWatched,
      args: flatten(call?.args ?? []),
      callSeed: call?.seed,
      watch,
    };
    sandbox.read(modules);
    this.hasRead = true;
    supervisor.start(sandbox.meter);
    sandbox.call("prepareRun", JSON.stringify(settings));
    const hasEnded = sandbox.start();
    this.settle(hasEnded);
    if (supervisor.ending) return;
    if (!hasEnded()) this.complaint = NEVER_SETTLED;
    else if (call && !sandbox.call("hasFunction", call.name)) {
      this.complaint = `There is no function named \`${call.name}\` at the top level of the program. Check its spelling and its capital letters.`;
    } else if (call) {
      sandbox.call("call", call.name, call.input ?? -1, call.target ?? -1);
      this.settle(hasEnded);
      this.hasCalled = !supervisor.ending;
    }
  }

  private run(): void {
    try {
      this.runProgram();
    } catch (error) {
      if (error instanceof GuestError) this.thrown = error;
      else this.supervisor.onFailure(error);
    }
    this.supervisor.windUp();
    this.ask(() => this.sandbox.call("drain"));
    this.supervisor.seal();
  }

  /** After a limit the sandbox may be in no state to answer. */
  private ask<T>(question: () => T): T | undefined {
    try {
      return question();
    } catch {
      return undefined;
    }
  }

  /** The line that the trace has reached, or failing that the function last entered. */
  private get lastSite(): number {
    return (
      this.supervisor.recorder?.recording.tape.site ??
      this.ask(() => this.sandbox.call("lastSite")) ??
      0
    );
  }

  private limited(limit: Limit, stack = ""): Verdict {
    const isBetweenCalls = (limit === "time" || limit === "work") && /^.*program-/.test(stack);
    const isTraced = this.supervisor.recorder !== undefined;
    const site = (isTraced || isBetweenCalls ? 0 : this.diagnosis.siteIn(stack)) || this.lastSite;
    const depth = this.ask(() => this.sandbox.call("currentDepth"));
    const problem = {
      ...describeLimit(limit, this.supervisor.limits, depth),
      ...this.diagnosis.positionOf(site),
    };
    return { status: "limit", problems: [problem] };
  }

  private leaks(): Problem[] {
    const { recorder } = this.supervisor;
    const { blocks, count } = JSON.parse(this.sandbox.call("leaks")) as {
      blocks: BlockReport[];
      count: number;
    };
    return blocks.map((block, index) => {
      const step = recorder?.losses.get(block.id);
      const loss =
        recorder && step !== undefined
          ? { step, site: recorder.recording.tape.siteOf(step) }
          : undefined;
      return this.diagnosis.leak(
        block,
        index === blocks.length - 1 ? count - blocks.length : 0,
        loss,
      );
    });
  }

  private warnings(): Problem[] | undefined {
    const stray = this.supervisor.recorder
      ? this.supervisor.recorder.recording.strays.first
      : firstMiss(this.ask(() => this.sandbox.call("misses")) ?? "[]", this.program.flows);
    return stray && [this.diagnosis.stray(stray)];
  }

  private verdict(): Verdict {
    const { sandbox, diagnosis, thrown, complaint } = this;
    const { ending } = this.supervisor;
    const described = thrown && this.ask(() => sandbox.call("describeError", thrown));
    const report = described ? (JSON.parse(described) as ErrorReport) : undefined;

    if (ending && "limit" in ending) {
      if (ending.limit === "stack" && !this.hasRead)
        return {
          status: "error",
          problems: [nestedTooDeeply(diagnosis.positionOf(0).file).problem],
        };
      // A trap throws nothing in the sandbox, but it leaves the program's calls standing there.
      return this.limited(ending.limit, report?.stack ?? this.ask(() => sandbox.call("stackHere")));
    }
    if (ending) {
      const { halt } = ending;
      if ("block" in halt) return { status: "error", problems: [diagnosis.fault(halt)] };
      if (halt.reason === "waiting") return { status: "waiting", problems: [] };
      if (halt.reason !== "exit") return this.limited(halt.reason, halt.stack);
    } else if (
      report?.name === "InternalError" &&
      report.site === 0 &&
      EXHAUSTED.test(report.message)
    ) {
      return this.limited(report.message === "stack overflow" ? "stack" : "memory", report.stack);
    } else if (report) {
      const describe = (site: number, method: string): string =>
        this.ask(() => sandbox.call("describeCallee", site, method)) ?? "something else";
      return { status: "error", problems: [diagnosis.exception(report, this.lastSite, describe)] };
    } else if (thrown || complaint) {
      const message = complaint ?? "The program threw a value, and nothing caught it.";
      const position = diagnosis.positionOf(
        complaint && complaint !== NEVER_SETTLED ? 0 : this.lastSite,
      );
      return { status: "error", problems: [{ kind: "exception", ...position, message }] };
    }
    return { status: "finished", problems: this.leaks() };
  }

  private copies(): Copies {
    const { sandbox, program } = this;
    const variables: Copies["variables"] = {};
    for (const name of this.request.read ?? []) {
      const copy = this.ask(() => sandbox.call("copyOfVariable", name));
      if (copy) variables[name] = copy;
    }
    const copy = this.hasCalled ? this.ask(() => sandbox.call("copyOfCall")) : undefined;
    if (!copy || !program.call) return { variables };
    return { variables, call: { name: program.call.name, text: copy } };
  }

  /** Asked before anything is copied out, as copying reads. */
  private watched(): Outcome["watched"] {
    const text = this.request.watch && this.ask(() => this.sandbox.call("watched"));
    return text ? (JSON.parse(text) as Outcome["watched"]) : undefined;
  }

  /** Gives nothing if the program needs the deep build. Copying its results out may be what does. */
  complete(): { outcome: PackedOutcome; chunk?: Chunk } | undefined {
    const { sandbox, supervisor } = this;
    this.run();
    if (sandbox.isOutgrown) return undefined;
    if (supervisor.failure) throw supervisor.failure;
    const chunk = supervisor.recorder?.finish();
    const outcome = this.outcome();
    return sandbox.isOutgrown ? undefined : { outcome, chunk };
  }

  private outcome(): PackedOutcome {
    const { recorder, ending, console } = this.supervisor;
    let verdict = this.verdict();
    const watched = this.watched();
    let copies: Copies = verdict.status === "limit" ? { variables: {} } : this.copies();
    if (emptySlotsIn(copies) > EMPTY_SLOTS)
      [verdict, copies] = [this.limited("slots"), { variables: {} }];
    const { tape, builtins = [] } = recorder?.recording ?? {};
    return {
      ...verdict,
      warnings: this.warnings(),
      ...console,
      ...copies,
      steps: tape?.step ?? 0,
      comparisons: tape?.comparisons ?? 0,
      writes: tape?.writes ?? 0,
      builtins: [...builtins],
      watched,
      signatures: this.program.signatures,
      exited: ending !== undefined && "halt" in ending && ending.halt.reason === "exit",
    };
  }
}

export async function execute(
  request: RunRequest,
  engines: Engines,
  listener: Listener,
): Promise<PackedOutcome> {
  let program: Compiled;
  try {
    program = compileOnce(request);
  } catch (error) {
    if (error instanceof CompileError) return emptyOutcome("error", [error.problem]);
    throw error;
  }

  // The same request gives the same run, so a second one begins with the chunks of the first.
  let sent = 0;
  async function runOn(build: Build): Promise<PackedOutcome> {
    let made = 0;
    const onChunk = (chunk: Chunk): void => {
      if (++made <= sent) return;
      listener.onChunk(chunk);
      sent = made;
    };
    const supervisor = new Supervisor(request, program, { ...listener, onChunk });
    const sandbox = await Sandbox.open(engines, build, request.trace ?? true, supervisor);
    listener.onStart?.();
    const ended = new Execution(request, program, supervisor, sandbox).complete();
    // A limit may have struck half-way through QuickJS's own code.
    if (ended?.outcome.status !== "limit") sandbox.recycle();
    if (!ended) {
      listener.onRestart?.();
      return runOn("deep");
    }
    if (ended.chunk) onChunk(ended.chunk);
    return ended.outcome;
  }
  return runOn("quick");
}
