/** Runs programs in workers, which can be ended from outside whatever the program is doing. */
import type { Chunk } from "../trace/log.ts";
import type { Outcome } from "../trace/outcome.ts";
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

interface Member {
  worker: Remote<MachineApi, RunReport>;
  isLoaded?: boolean;
  program?: Chunk["program"];
  onReport?: (report: RunReport) => void;
}

/** A program that is interrupted in time ends more tidily than one whose worker is ended. */
const GRACE_MILLISECONDS = 1000;
const MOST_IDLE = 2;

export function createPool(spawn: Spawn): Pool {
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
    const [member = join()] = idle;
    idle.delete(member);
    const trace = new Trace();
    const limits = limitsOf(request.limits);
    const file = request.file ?? "main.ts";
    let timer: ReturnType<typeof setTimeout> | undefined;
    let finish: (outcome: Outcome, isReusable: boolean) => void;
    const stop = (): void => finish(cutShort(trace, file, "stopped"), false);

    // Loading the sandbox is no part of the program's time.
    function resetClock(): void {
      const timeOut = (): void =>
        finish(cutShort(trace, file, "limit", describeLimit("time", limits)), false);
      clearTimeout(timer);
      if (member.isLoaded) timer = setTimeout(timeOut, limits.milliseconds + GRACE_MILLISECONDS);
    }

    member.onReport = (report) => {
      if ("loaded" in report) {
        member.isLoaded = report.loaded;
        resetClock();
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
        release(member, isReusable);
        resolve((trace.outcome = outcome));
      };
      member.worker
        .call("run", request, onProgress !== undefined)
        // Ending the worker is the surest way to give back what a runaway program took.
        .then((outcome) => finish(unpack(outcome), outcome.problems[0]?.kind !== "memory"))
        .catch((error: unknown) => {
          reject(error);
          stop();
        });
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
