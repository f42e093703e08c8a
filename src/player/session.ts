import { batch, signal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import type { RunRequest } from "../machine/request.ts";
import type { Outcome } from "../trace/outcome.ts";
import type { Trace } from "../trace/trace.ts";
import { Playback } from "./playback.ts";
import { CellRunner } from "./runner.ts";

/** A playback together with the runs that feed it. */
export class Session {
  readonly runner = new CellRunner();
  readonly playback: Playback;
  /** The latest run that was asked for, and how it ended. */
  request?: RunRequest;
  readonly outcome = signal<Outcome | undefined>(undefined);
  /** The request of the trace on show. */
  shown?: RunRequest;
  /** How the same request ended when it was run on without recording. */
  readonly unrecorded = signal<Outcome | undefined>(undefined);

  constructor(trace?: Trace, step?: number | "end", request?: RunRequest) {
    this.playback = new Playback(trace, step);
    this.request = this.shown = request;
  }

  /**
   * The trace on show stays until the new one has a step. Then `onShown` is called, and the moves
   * that the reader asked for meanwhile are made.
   */
  async run(request: RunRequest, step: number | "end" = 0, onShown?: () => void): Promise<void> {
    const { playback } = this;
    this.reset(request);
    playback.wait();
    let isAwaitingStep = true;
    const outcome = await this.runner.run(request, (trace) =>
      batch(() => {
        if (trace.steps < 0) return;
        const isNew = trace !== playback.trace.value;
        this.shown = request;
        playback.show(trace, step);
        if (isAwaitingStep && !isNew) playback.goTo(step);
        isAwaitingStep = step === "end" || step > trace.steps;
        if (!isNew) return;
        onShown?.();
        playback.resume();
      }),
    );
    if (!this.runner.running.value) playback.resume(false);
    if (!outcome) return;
    this.outcome.value = outcome;
    // Playing on through a million steps would only distract from the message.
    if (outcome.status === "limit" || outcome.status === "stopped") playback.pause();
  }

  /** Shows a run that was made elsewhere. */
  show(trace: Trace, step?: number | "end", request?: RunRequest): void {
    this.runner.cancel();
    this.reset(request);
    this.shown = request;
    this.playback.resume(false);
    this.playback.show(trace);
    this.playback.goTo(step ?? 0);
  }

  /** Replays a waiting program with one more line, and goes on from where it waited. */
  async answer(line: string): Promise<void> {
    if (!this.request) return;
    const input = [...(this.request.input ?? []), line];
    await this.run({ ...this.request, input }, this.playback.step.value + 1);
  }

  /** Likewise, but tells the program that no more input follows. */
  async endInput(): Promise<void> {
    if (!this.request) return;
    await this.run({ ...this.request, inputEnds: true }, this.playback.step.value + 1);
  }

  async runUnrecorded(): Promise<void> {
    if (!this.request) return;
    this.unrecorded.value = await this.runner.run({ ...this.request, trace: false });
  }

  private reset(request: RunRequest | undefined): void {
    this.request = request;
    batch(() => {
      this.playback.pause();
      this.outcome.value = undefined;
      this.unrecorded.value = undefined;
    });
  }
}

export function useSession(create: () => Session): Session {
  const [session] = useState(create);
  useEffect(
    () => () => {
      session.runner.cancel();
      session.playback.pause();
    },
    [],
  );
  return session;
}
