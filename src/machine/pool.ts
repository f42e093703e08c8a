/** Runs programs in workers, which can be ended from outside whatever the program is doing. */
import type { Chunk } from "../trace/log.ts";
import type { Outcome, Problem } from "../trace/outcome.ts";
import { Trace } from "../trace/trace.ts";
import { unpack } from "./copies.ts";
import { describeLimit, limitsOf } from "./limits.ts";
import { cutShort } from "./outcomes.ts";
import { Remote, type Spawn } from "./remote.ts";
import type { RunRequest } from "./request.ts";
import type { MachineApi, RunReport } from "./serve.ts";

export interface Run {
  /** Grows as the run goes on. */
  trace: Trace;
  /** Rejects only if the machine itself fails, or cannot be loaded. */
  done: Promise<Outcome>;
  stop(): void;
}

export interface Pool {
  startRun(request: RunRequest, onProgress?: () => void): Run;
  /** Loads the sandbox ahead of the first run. */
  warmUp(): void;
}

/** The pool's answer to a worker's question, or the limit that was met in finding one. */
export type Answer<Reply> = { reply: Reply } | { limit: Pick<Problem, "kind" | "message"> };

/** Does for a worker what it cannot do itself, such as compile. `signal` says that its run is over. */
export type Answerer = (question: never, signal: AbortSignal) => Promise<Answer<unknown>>;

interface Member {
  worker: Remote<MachineApi, RunReport>;
  isLoaded?: boolean;
  program?: Chunk["program"];
  onReport?: (report: RunReport) => void;
}

/** A program that is interrupted in time ends more tidily than one whose worker is ended. */
const GRACE_MILLISECONDS = 1000;
const MOST_IDLE = 2;

export function createPool(spawn: Spawn, answer?: Answerer): Pool {
  const idle = new Set<Member>();

  function join(): Member {
    const member: Member = { worker: new Remote(spawn, (report) => member.onReport?.(report)) };
    member.worker.start();
    return member;
  }

  function release(member: Member, isReusable: boolean): void {
    member.onReport = undefined;
    if (isReusable && idle.size < MOST_IDLE) idle.add(member);
    else member.worker.end();
  }

  function startRun(request: RunRequest, onProgress?: () => void): Run {
    // The latest to finish still has its program ready, if this run is a replay.
    const member = [...idle].at(-1) ?? join();
    idle.delete(member);
    const trace = new Trace();
    const limits = limitsOf(request.limits);
    const file = request.file ?? "main.ts";
    let timer: ReturnType<typeof setTimeout> | undefined;
    let finish: (outcome: Outcome, isReusable: boolean) => void;
    let fail: (error: unknown) => void;
    const over = new AbortController();
    const stop = (): void => finish(cutShort(trace, file, "stopped"), false);

    // Loading the sandbox is no part of the program's time.
    function resetClock(): void {
      const timeOut = (): void =>
        finish(cutShort(trace, file, "limit", describeLimit("time", limits)), false);
      clearTimeout(timer);
      if (member.isLoaded) timer = setTimeout(timeOut, limits.milliseconds + GRACE_MILLISECONDS);
    }

    // Nor is waiting for an answer, which has limits of its own.
    async function consult(question: unknown): Promise<void> {
      clearTimeout(timer);
      const found = await answer?.(question as never, over.signal);
      if (!found || over.signal.aborted) return;
      if ("limit" in found) return finish(cutShort(trace, file, "limit", found.limit), false);
      member.worker.start().post({ name: "answer", args: [found.reply] });
      resetClock();
    }

    member.onReport = (report) => {
      if ("loaded" in report) {
        member.isLoaded = report.loaded;
        resetClock();
      } else if ("question" in report) {
        consult(report.question).catch(fail);
      } else {
        report.chunk.program = member.program = report.chunk.program ?? member.program;
        trace.append(report.chunk);
        onProgress?.();
      }
    };
    const done = new Promise<Outcome>((resolve, reject) => {
      finish = (outcome, isReusable) => {
        if (trace.outcome) return;
        clearTimeout(timer);
        over.abort();
        release(member, isReusable);
        resolve((trace.outcome = outcome));
      };
      fail = (error) => {
        reject(error);
        stop();
      };
      member.worker
        .call("run", request, onProgress !== undefined)
        // Ending the worker is the surest way to give back what a runaway program took.
        .then((outcome) => finish(unpack(outcome), outcome.problems[0]?.kind !== "memory"))
        .catch(fail);
    });
    resetClock();
    return { trace, done, stop };
  }

  return {
    startRun,
    warmUp() {
      if (idle.size === 0) idle.add(join());
    },
  };
}
