import { followEdit } from "./breakpoints.ts";
import { newId, type Cell } from "./notebook.ts";

export function insertCell(cells: Cell[], index: number, cell: Cell): Cell[] {
  return [...cells.slice(0, index), cell, ...cells.slice(index)];
}

export function changeCell(cells: Cell[], id: string, change: Partial<Cell>): Cell[] {
  return cells.map((cell) => (cell.id === id ? { ...cell, ...change } : cell));
}

/**
 * Replaces the lines typed into a cell. All cells of TypeScript read one stream of input, so what
 * was typed below would now answer the wrong questions, and is forgotten.
 */
export function setInput(cells: Cell[], id: string, input: string[]): Cell[] {
  const index = cells.findIndex((cell) => cell.id === id);
  if (cells[index]?.kind === "cpp")
    return changeCell(cells, id, {
      input: input.length > 0 ? input : undefined,
      inputEnds: undefined,
    });
  if (index < 0 || (input.length === 0 && !cells[index]?.input)) return cells;
  return cells.map((cell, at) => {
    if (at === index && input.length > 0) return { ...cell, input };
    return at >= index && cell.input ? { ...cell, input: undefined } : cell;
  });
}

export function setText(cells: Cell[], id: string, text: string): Cell[] {
  const old = cells.find((cell) => cell.id === id);
  const breakpoints = old?.breakpoints && followEdit(old.breakpoints, old.text, text);
  return changeCell(setInput(cells, id, []), id, { text, breakpoints });
}

export function removeCell(cells: Cell[], id: string): Cell[] {
  return setInput(cells, id, []).filter((cell) => cell.id !== id);
}

export function moveCell(cells: Cell[], id: string, by: 1 | -1): Cell[] {
  const from = cells.findIndex((cell) => cell.id === id);
  const cell = cells[from];
  if (!cell || !cells[from + by]) return cells;
  const others = cells.filter((other) => other !== cell);
  return insertCell(others, from + by, cell);
}

export function copyOf(cell: Cell): Cell {
  return { ...cell, id: newId(), input: undefined, inputEnds: undefined };
}
