/** The run of a notebook's program, retold in terms of its cells. */
import type { Outcome, Problem } from "../../../trace/outcome.ts";
import type { Position } from "../../../trace/state.ts";
import type { Trace } from "../../../trace/trace.ts";
import { inCell, PROGRAM_FILE, type Part } from "./program.ts";

export function problemInCells(parts: Part[], problem: Problem): Problem {
  const placed = inCell(parts, problem);
  // Messages point to other lines too, such as where a block was freed. An exception's words may
  // be the program's own, and are left alone.
  const retold = problem.file === PROGRAM_FILE && problem.kind !== "exception";
  const message = problem.message.replace(
    /\b([Ll]ine) (\d+)\b( of \S+\.ts)?/g,
    (whole, word: string, number: string, of?: string) => {
      if (of ? of !== ` of ${PROGRAM_FILE}` : !retold) return whole;
      const { file, line } = inCell(parts, { file: PROGRAM_FILE, line: Number(number) });
      return `${word} ${line}${file === placed.file ? "" : ` of ${file}`}`;
    },
  );
  const block = problem.block && {
    ...problem.block,
    allocated: inCell(parts, problem.block.allocated),
    freed: problem.block.freed && inCell(parts, problem.block.freed),
  };
  return { ...placed, message, block };
}

/** What the last cell printed and was told, without the output of those above it. */
export function ownConsole(
  outcome: Outcome,
  linesAbove: number,
): Pick<Outcome, "output" | "typed"> {
  const { output, typed, outputBefore } = outcome;
  return {
    output: output.slice(outputBefore),
    typed: typed
      .slice(linesAbove)
      .flatMap(({ at, text }) => (at < outputBefore ? [] : { at: at - outputBefore, text })),
  };
}

/**
 * The cells above run unrecorded, so the last cell's trace meets only the breakpoints in functions
 * that it calls. Gives the first line of the first cell that has another.
 */
export function lineToRecordFrom(
  trace: Trace,
  parts: Part[],
  breakpoints: Position[],
): number | undefined {
  const hasUnmet = ({ name }: Part): boolean =>
    breakpoints.some((one) => one.file === name && trace.find(0, 1, one) === undefined);
  return parts.slice(0, -1).find(hasUnmet)?.firstLine;
}

/** Makes each cell a file of a finished trace, the last cell being the main one. */
export function splitIntoCells(trace: Trace, parts: Part[]): void {
  const { program } = trace.store;
  const cells = parts.map(({ name, source }) => ({ name, source }));
  const files = [...cells.slice(-1), ...program.files.slice(1), ...cells.slice(0, -1)];
  const sites = program.sites.map((site, index) => {
    // Site 0 is the start of the run, which is the top of the last cell.
    if (site.file !== 0 || index === 0) return site;
    const { file, line } = inCell(parts, { file: PROGRAM_FILE, line: site.line });
    const endLine = site.endLine && site.endLine - site.line + line;
    return { ...site, file: files.findIndex(({ name }) => name === file), line, endLine };
  });
  trace.store.program = { ...program, files, sites };
  trace.outcome &&= {
    ...trace.outcome,
    problems: trace.outcome.problems.map((problem) => problemInCells(parts, problem)),
  };
}
