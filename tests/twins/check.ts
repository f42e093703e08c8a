import { expect } from "vitest";
import { readProgram } from "../../src/course/program.ts";
import { linesOf } from "../../src/exercises/printed.ts";
import { transcriptOf } from "../../src/exercises/result.ts";
import { run } from "../../src/machine/run.ts";
import type { Outcome } from "../../src/trace/outcome.ts";
import { compile, isDetectable, runCpp } from "./cpp.ts";
import { readTwinPlan, type Trial, type Twin } from "./twin.ts";

/** Makes `Math.floor(Math.random() * n)` give what `rand() % n` gives the C++. */
function fixDraws(draws: Trial["draws"]): string {
  const fractions = JSON.stringify(draws.map(([value, range]) => (value + 0.5) / range));
  const none = 'throw new Error("Math.random was called more often than the plan has draws.");';
  // One line with no line end, so that the program's own lines keep their numbers.
  return `{ const d = ${fractions}; Math.random = () => { if (!d.length) ${none} return d.shift(); }; }`;
}

async function runTypeScript(twin: Twin, { input, files, draws }: Trial): Promise<Outcome> {
  const { file, source, modules } = readProgram(twin.place, twin.typescript);
  const request = { file, source: fixDraws(draws) + source, modules, input, files, trace: false };
  return (await run(request)).outcome;
}

/** Fails unless the C++ at `path` compiles cleanly and does what its TypeScript does. */
export async function checkTwin(path: string): Promise<void> {
  const twin = readTwinPlan(path);
  const { fault } = twin;
  const program = await compile(twin);

  for (const [index, trial] of twin.runs.entries()) {
    const about = (what: string) => `${twin.place.id}, run ${index + 1}: ${what}`;
    const outcome = await runTypeScript(twin, trial);
    const { status, problems, output } = outcome;
    const kinds = [...new Set(problems.map(({ kind }) => kind))];
    const messages = problems.map(({ message }) => message).join(" ");
    expect(status, about("the TypeScript needs more input")).not.toBe("waiting");
    expect(kinds, about(`problems in the TypeScript. ${messages}`)).toEqual(fault ? [fault] : []);
    if (trial.transcript !== undefined) {
      const shown = linesOf(transcriptOf(outcome, 0));
      expect(shown, about("the transcript")).toEqual(linesOf(trial.transcript));
    }
    // What such a C++ program goes on to do is undefined, so there is nothing to compare.
    if (fault && !isDetectable(fault)) continue;

    const cpp = await runCpp(program, trial);
    expect(cpp.crash, about(`the C++ crashed. ${cpp.crash}`)).toBeUndefined();
    expect(cpp.fault, about("the fault that AddressSanitizer found")).toBe(fault);
    expect(cpp.output, about("what the C++ printed")).toBe(trial.cppPrints ?? output);
    if (!fault) expect(output, about("nothing is printed, so nothing is checked")).not.toBe("");
  }
}
