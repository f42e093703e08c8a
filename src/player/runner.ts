import { signal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import type { LanguageName, RunRequest } from "../machine/request.ts";
import { runnerOf, type Runner } from "../machine/runner.ts";
import type { Outcome } from "../trace/outcome.ts";
import type { Trace } from "../trace/trace.ts";

const NOT_LOADED =
  "The part of the book that runs code did not load. Check your connection, then reload the page.";

const loadMachine = () =>
  import("./watch-run.ts").catch((cause: unknown) => {
    throw new Error(NOT_LOADED, { cause });
  });

/** One cell's use of the machine: a new run ends the one before, which is never heard from again. */
export class CellRunner {
  readonly running = signal(false);
  /** Why the last run could not begin. */
  readonly failure = signal("");
  private current?: { stop?: () => void };

  /**
   * `onTrace` is called as the trace grows and when it ends. A replaced run gives undefined. Where
   * making the request takes time, give a function: Stop then holds for that too.
   */
  async run(
    wanted: RunRequest | (() => Promise<RunRequest>),
    onTrace?: (trace: Trace) => void,
  ): Promise<Outcome | undefined> {
    this.current?.stop?.();
    const turn: { stop?: () => void } = {};
    this.current = turn;
    this.running.value = true;
    this.failure.value = "";
    try {
      const { watchRun } = await loadMachine();
      const request = typeof wanted === "function" ? await wanted() : wanted;
      if (this.current !== turn) return undefined;
      const run = watchRun(request, (trace) => this.current === turn && onTrace?.(trace));
      turn.stop = () => run.stop();
      const outcome = await run.done;
      return this.current === turn ? outcome : undefined;
    } catch (error) {
      if (this.current === turn) this.failure.value = (error as Error).message;
      return undefined;
    } finally {
      if (this.current === turn) this.release();
    }
  }

  /** The run ends as `stopped`, or is dropped if it has not yet begun. */
  stop(): void {
    if (this.current?.stop) this.current.stop();
    else this.release();
  }

  /** Ends the run and discards what it would have reported. */
  cancel(): void {
    this.current?.stop?.();
    this.release();
  }

  private release(): void {
    this.current = undefined;
    this.running.value = false;
  }
}

export function useCellRunner(): CellRunner {
  const [runner] = useState(() => new CellRunner());
  useEffect(() => () => runner.cancel(), []);
  return runner;
}

/** For work that needs many runs, and draws none as it grows. The first run loads the machine. */
export function workerRunner(signal?: AbortSignal): Runner {
  return async (request) => {
    const { startRun } = await loadMachine();
    return runnerOf(startRun, signal)(request);
  };
}

/** Starts the sandbox ahead of need. If that fails, the run itself will say so. */
export function warmUpMachine(language?: LanguageName): void {
  loadMachine().then(
    ({ warmUp }) => warmUp(language),
    () => undefined,
  );
}

/** What makes a run a fresh one: its own random numbers and the time of day. */
export function freshChance(): Pick<RunRequest, "seed" | "now"> {
  return { seed: Math.floor(Math.random() * 2 ** 31), now: Date.now() };
}
