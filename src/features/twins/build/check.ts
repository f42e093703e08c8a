import { basename } from "node:path";
import { AuthoringError } from "../../../course/authoring-error.ts";
import { readProgram } from "../../../course/program.ts";
import type { Runner } from "../../../machine/runner.ts";
import { linesOf, transcriptOf } from "../../exercise/index.ts";
import type { Outcome } from "../../../trace/outcome.ts";
import { compile, isDetectable, runCpp } from "./cpp.ts";
import { readTwinPlan, type Trial, type Twin } from "./twin.ts";

/** Makes `Math.floor(Math.random() * n)` give what `rand() % n` gives the C++. */
function fixDraws(draws: Trial["draws"]): string {
  const fractions = JSON.stringify(draws.map(([value, range]) => (value + 0.5) / range));
  const none = 'throw new Error("Math.random was called more often than the plan has draws.");';
  // One line with no line end, so that the program's own lines keep their numbers.
  return `{ const d = ${fractions}; Math.random = () => { if (!d.length) ${none} return d.shift(); }; }`;
}

async function runTypeScript(
  twin: Twin,
  { input, files, draws }: Trial,
  run: Runner,
): Promise<Outcome> {
  const { file, source, modules } = readProgram(twin.place, twin.typescript);
  const request = { file, source: fixDraws(draws) + source, modules, input, files, trace: false };
  return (await run(request)).outcome;
}

async function printedHere({ place, path }: Twin, { input, files }: Trial, run: Runner) {
  const { file, source, modules } = readProgram(place, basename(path));
  const request = { file, source, modules, input, inputEnds: true, files, trace: false };
  const { output, problems } = (await run(request)).outcome;
  return output + problems.map(({ message }) => message).join("");
}

/** Throws unless the C++ at `path` compiles cleanly and does what its TypeScript does. */
export async function checkTwin(path: string, run: Runner): Promise<void> {
  const twin = readTwinPlan(path);
  const { fault } = twin;
  const program = await compile(twin);

  for (const [index, trial] of twin.runs.entries()) {
    function fail(problem: string): never {
      const fix = "Make the two programs agree, or say how they differ in the twin's plan.";
      throw new AuthoringError(twin.place.id, `In run ${index + 1}, ${problem}`, fix);
    }
    function requireSame(what: string, actual = "none", expected = "none"): void {
      if (actual === expected) return;
      const [was, wanted] = [actual, expected].map((text) => JSON.stringify(text));
      fail(`${what} is not as expected.\n  Expected: ${wanted}\n  Actual:   ${was}`);
    }

    const outcome = await runTypeScript(twin, trial, run);
    const { status, problems, output } = outcome;
    if (status === "waiting") fail("the TypeScript needs more input.");
    const unplanned = problems.find(({ kind }) => kind !== fault);
    if (unplanned) fail(`the TypeScript has a problem. ${unplanned.message}`);
    requireSame("the fault in the TypeScript", problems[0]?.kind, fault);
    if (trial.transcript !== undefined) {
      const [shown, planned] = [transcriptOf(outcome, 0), trial.transcript].map(linesOf);
      requireSame("the transcript", shown.join("\n"), planned.join("\n"));
    }
    // What such a C++ program goes on to do is undefined, so there is nothing to compare.
    if (fault && !isDetectable(fault)) continue;

    const cpp = await runCpp(program, trial);
    if (cpp.crash) fail(`the C++ crashed. ${cpp.crash}`);
    requireSame("the fault that AddressSanitizer found", cpp.fault, fault);
    requireSame("what the C++ printed", cpp.output, trial.cppPrints ?? output);
    // Our machine's `rand` cannot be given a plan's draws.
    if (!fault && trial.draws.length === 0)
      requireSame(
        "what the C++ printed in the book",
        await printedHere(twin, trial, run),
        cpp.output,
      );
    if (!fault && output === "") fail("nothing is printed, so nothing is checked.");
  }
}
