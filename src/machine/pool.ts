/** Runs programs in workers, which can be ended from outside whatever the program is doing. */
import type { Chunk } from "../trace/log.ts";
import type { Outcome } from "../trace/outcome.ts";
import { LogWithMoves } from "../trace/log-with-moves.ts";
import { Trace } from "../trace/trace.ts";
import { unpack, type PackedOutcome } from "./copies.ts";
import { describeLimit, limitsOf } from "./limits.ts";
import { cutShort } from "./outcomes.ts";
import type { RunRequest } from "./request.ts";

export interface Order {
  request: RunRequest;
  /** Whether anyone looks at the trace as it grows. If not, it comes in fewer, larger chunks. */
  isWatched: boolean;
}

/** A chunk has a `program` only if that differs from the last one that its worker sent. */
export type WorkerMessage =
  | { loaded: boolean }
  | { chunk: Chunk }
  | { outcome: PackedOutcome; chunk?: Chunk }
  | { failure: string };

export interface MachineWorker {
  post(order: Order): void;
  end(): void;
  /** An idle worker must not keep a process alive. */
  setBusy?(isBusy: boolean): void;
}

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
  worker: MachineWorker;
  isLoaded?: boolean;
  program?: Chunk["program"];
  listener?: (message: WorkerMessage) => void;
}

/** A program that is interrupted in time ends more tidily than one whose worker is ended. */
const GRACE_MILLISECONDS = 1000;
const MOST_IDLE = 2;

export function createPool(
  spawn: (onMessage: (message: WorkerMessage) => void) => MachineWorker,
): Pool {
  const idle = new Set<Member>();

  function join(): Member {
    const member: Member = {
      worker: spawn((message) => {
        if (member.listener) member.listener(message);
        else if ("failure" in message && idle.delete(member)) member.worker.end();
      }),
    };
    return member;
  }

  function release(member: Member, isReusable: boolean): void {
    member.listener = undefined;
    member.worker.setBusy?.(false);
    if (isReusable && idle.size < MOST_IDLE) idle.add(member);
    else member.worker.end();
  }

  function startRun(request: RunRequest, onProgress?: () => void): Run {
    const [member = join()] = idle;
    idle.delete(member);
    const trace = new Trace(new LogWithMoves());
    const limits = limitsOf(request.limits);
    const file = request.file ?? "main.ts";
    let timer: ReturnType<typeof setTimeout> | undefined;
    let finish: (outcome: Outcome, isReusable: boolean) => void;

    // Loading the sandbox is no part of the program's time.
    function startClock(): void {
      const timeOut = (): void =>
        finish(cutShort(trace, file, "limit", describeLimit("time", limits)), false);
      timer = setTimeout(timeOut, limits.milliseconds + GRACE_MILLISECONDS);
    }

    const done = new Promise<Outcome>((resolve, reject) => {
      finish = (outcome, isReusable) => {
        finish = () => {};
        clearTimeout(timer);
        release(member, isReusable);
        resolve((trace.outcome = outcome));
      };
      member.listener = (message) => {
        if ("chunk" in message && message.chunk) {
          message.chunk.program = member.program = message.chunk.program ?? member.program;
          trace.append(message.chunk);
        }
        if ("loaded" in message) {
          member.isLoaded = message.loaded;
          clearTimeout(timer);
          if (message.loaded) startClock();
        } else if ("outcome" in message) {
          // Ending the worker is the surest way to give back what a runaway program took.
          finish(unpack(message.outcome), message.outcome.problems[0]?.kind !== "memory");
        } else if ("failure" in message) {
          reject(new Error(message.failure));
          finish(cutShort(trace, file, "stopped"), false);
        } else onProgress?.();
      };
    });
    member.worker.setBusy?.(true);
    member.worker.post({ request, isWatched: onProgress !== undefined });
    if (member.isLoaded) startClock();
    return { trace, done, stop: () => finish(cutShort(trace, file, "stopped"), false) };
  }

  return {
    startRun,
    warmUp() {
      if (idle.size === 0) release(join(), true);
    },
  };
}
