/** A notebook's breakpoints belong to its cells, and a run knows them by file and line. */
import { diffArrays } from "diff";
import type { Position } from "../../../trace/state.ts";
import { cellName, type Cell, type Notebook, type SourceFile } from "./notebook.ts";

/**
 * Where these lines of `before` are in `after`. A line that was changed or moved keeps its mark,
 * and one that was deleted loses it.
 */
export function followEdit(lines: number[], before: string, after: string): number[] {
  if (lines.length === 0 || before === after) return lines;
  const [old, now] = [before, after].map((text) => text.split("\n").map((line) => line.trim()));
  const places: (number | undefined)[] = [];
  const added: number[] = [];
  const changes = diffArrays(old, now);
  let next = 0;
  changes.forEach((change, index) => {
    const replacing = changes[index + 1]?.added ? changes[index + 1].count : 0;
    for (let at = 0; at < change.count; at++) {
      if (change.added) added.push(next++);
      else if (!change.removed) places.push(next++);
      else places.push(at < replacing ? next + at : undefined);
    }
  });
  const moved = lines.flatMap((line) => {
    const place = places[line - 1] ?? added.find((at) => now[at] === old[line - 1]);
    return place === undefined ? [] : place + 1;
  });
  return [...new Set(moved)];
}

/** The notebook's breakpoints, in a run that was made when its cells were as in `ran`. */
export function breakpointsIn({ cells, fileBreakpoints = [] }: Notebook, ran: Cell[]): Position[] {
  const inCells = cells.flatMap(({ id, text, breakpoints }) => {
    const index = breakpoints ? ran.findIndex((cell) => cell.id === id) : -1;
    if (!breakpoints || index < 0) return [];
    const lines = followEdit(breakpoints, text, ran[index].text);
    return lines.map((line) => ({ file: cellName(index), line }));
  });
  return [...inCells, ...fileBreakpoints];
}

function toggled<T>(all: T[] | undefined = [], one: T): T[] | undefined {
  const others = all.filter((each) => JSON.stringify(each) !== JSON.stringify(one));
  const result = others.length < all.length ? others : [...all, one];
  return result.length > 0 ? result : undefined;
}

/** The change to a notebook that sets or clears the breakpoint at a position in such a run. */
export function toggleBreakpoint(
  { cells, fileBreakpoints }: Notebook,
  ran: Cell[],
  { file, line }: Position,
): Partial<Notebook> {
  const then = ran.find((_, index) => cellName(index) === file);
  if (!then) return { fileBreakpoints: toggled(fileBreakpoints, { file, line }) };
  return {
    cells: cells.map((cell) => {
      const [now] = cell.id === then.id ? followEdit([line], then.text, cell.text) : [];
      return now ? { ...cell, breakpoints: toggled(cell.breakpoints, now) } : cell;
    }),
  };
}

export function breakpointsInSources(sources: SourceFile[]): Position[] {
  return sources.flatMap(({ name, breakpoints = [] }) =>
    breakpoints.map((line) => ({ file: name, line })),
  );
}

export function toggleInSources(sources: SourceFile[], { file, line }: Position): SourceFile[] {
  return sources.map((source) =>
    source.name === file ? { ...source, breakpoints: toggled(source.breakpoints, line) } : source,
  );
}
