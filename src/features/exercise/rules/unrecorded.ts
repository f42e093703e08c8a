/**
 * Most checks look only at what a program returns and prints, and most answers are right. So a check
 * is first tried without recording, which takes a fraction of the time. Such a try can only pass: a
 * failure, or a look at what only a recording knows, sends the check back to be run in full.
 */
import type { RunRequest } from "../../../machine/request.ts";
import type { FinishedRun, Runner } from "../../../machine/runner.ts";
import type { Result } from "./result.ts";

const RECORDED: (keyof Result)[] = ["comparisons", "writes", "steps", "builtins", "trace"];

/** Little, as a run that never ends has still to be waited for in full. */
const WORK = 30_000_000;

export class UnrecordedTry {
  /** These stay set even if the check catches what was thrown. */
  isVoid = false;
  needsRecording = false;

  /** This answer needs a recording. */
  abandon(): never {
    this.isVoid = true;
    throw new Error("This needs a recorded run.");
  }

  /** This check needs one, whatever the answer. */
  refuse(): never {
    this.needsRecording = true;
    this.abandon();
  }

  /** Runs a request unrecorded. Where a recorded run would meet a limit, this meets one sooner. */
  async run(runner: Runner, request: RunRequest): Promise<FinishedRun> {
    const limits = { ...request.limits, work: WORK };
    const ran = await runner({ ...request, limits, trace: false, countSteps: true });
    if (ran.outcome.status !== "limit") return ran;
    this.isVoid = true;
    throw new Error("The try met a limit.");
  }

  guard(result: Result): Result {
    // A recording adds to what a problem says.
    for (const key of result.problems.length > 0 ? [...RECORDED, "problems"] : RECORDED)
      Object.defineProperty(result, key, { get: () => this.refuse() });
    return result;
  }
}
