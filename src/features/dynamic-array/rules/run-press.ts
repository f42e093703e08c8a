import type { LanguageName } from "../../../machine/request.ts";
import type { Runner } from "../../../machine/runner.ts";
import type { Trace } from "../../../trace/trace.ts";
import { cppRequestFor } from "./cpp-presses.ts";
import { momentsOf, type Moment } from "./moments.ts";
import { MOST_SLOTS, programFor, type Press } from "./presses.ts";

/** The presses so far, and how they left the array. */
export interface History {
  lines: string[];
  last: Moment;
}

/** A press that fails leaves the array as it was, but its trace can still be stepped. */
export type PressResult = { trace?: Trace } & ({ moments: Moment[] } | { error: string });

const DELETED =
  "The array has been deleted, and to use it now would be undefined behaviour. Start again.";

export async function runPress(
  run: Runner,
  language: LanguageName,
  { lines, last }: History,
  press: Press,
): Promise<PressResult> {
  const program = language === "cpp" ? undefined : programFor([...lines, press.line]);
  const request = program ?? cppRequestFor(press, last);
  if (!request) return { error: DELETED };
  const { trace, outcome } = await run(request);
  const { status, problems } = outcome;
  // The machine's own words cite lines of code that the reader has not opened yet.
  if (problems[0]?.kind === "double-free") {
    return {
      trace,
      error: "That is a double free: `dispose` has already freed the array's block.",
    };
  }
  if (status !== "finished") {
    const message = problems[0]?.message.replace(/ (That happened on|With g\+\+) .*/, "");
    return { trace, error: message ?? "The program stopped before its end." };
  }
  const largest = Math.max(...trace.blocks.map((block) => block.length));
  if (largest > MOST_SLOTS) {
    return {
      error: `That needs a block of ${largest} slots, and the picture holds ${MOST_SLOTS}.`,
    };
  }
  return { trace, moments: momentsOf(trace, press.line, program?.recordFrom.line) };
}
