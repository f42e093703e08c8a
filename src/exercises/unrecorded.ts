/**
 * Most checks look only at what a program returns and prints, and most answers are right. So a check
 * is first tried without recording, which takes a fraction of the time. Such a try can only pass: a
 * failure, or a look at what only a recording knows, sends the check back to be run in full.
 */
import type { RunRequest } from "../machine/request.ts";
import type { Result } from "./result.ts";

const RECORDED: (keyof Result)[] = ["comparisons", "writes", "steps", "builtins", "trace"];

export class UnrecordedTry {
  /** Stays set even if the check catches what was thrown. */
  needsRecording = false;

  refuse(): never {
    this.needsRecording = true;
    throw new Error("This needs a recorded run.");
  }

  request(request: RunRequest): RunRequest {
    return { ...request, trace: false, countSteps: true };
  }

  guard(result: Result): Result {
    // A recording adds to what a problem says.
    for (const key of result.problems.length > 0 ? [...RECORDED, "problems"] : RECORDED)
      Object.defineProperty(result, key, { get: () => this.refuse() });
    return result;
  }
}
