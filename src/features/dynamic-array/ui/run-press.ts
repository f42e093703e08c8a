import { startRun } from "../../../machine/browser.ts";
import type { Trace } from "../../../trace/trace.ts";
import { momentsOf, type Moment } from "../rules/moments.ts";
import { MOST_SLOTS, programFor } from "../rules/presses.ts";

/** A press that fails leaves the array as it was, but its trace can still be stepped. */
export type Press = { trace?: Trace } & ({ moments: Moment[] } | { error: string });

export async function runPress(lines: string[]): Promise<Press> {
  const request = programFor(lines);
  const { trace, done } = startRun(request);
  const { status, problems } = await done;
  if (problems[0]?.kind === "double-free") {
    // The machine's own words cite lines of code that the reader has not opened yet.
    return {
      trace,
      error: "That is a double free: `dispose` has already freed the array's block.",
    };
  }
  if (status !== "finished") {
    const message = problems[0]?.message.replace(/ That happened on .*/, "");
    return { trace, error: message ?? "The program stopped before its end." };
  }
  const largest = Math.max(...trace.blocks.map((block) => block.length));
  if (largest > MOST_SLOTS) {
    return {
      error: `That needs a block of ${largest} slots, and the picture holds ${MOST_SLOTS}.`,
    };
  }
  return { trace, moments: momentsOf(trace, request.recordFrom.line) };
}
