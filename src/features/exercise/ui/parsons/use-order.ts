import { useState } from "preact/hooks";
import { useSaved } from "../../../../ui/use-saved.ts";
import { puzzleOrders } from "../../records.ts";
import { depthsOf, unused, withinPuzzle, type Puzzle } from "../../rules/parsons/puzzle.ts";
import type { Source } from "./types.ts";

export interface Order {
  lines: string[];
  /** The index of the line that the buttons move, and under which the next goes. -1 if there is none. */
  selected: number;
  /** The latest change, for a screen reader. */
  announcement: string;
  select(index: number): void;
  /** Adds or moves a line, so that it has this index. */
  put(source: Source, index: number): void;
  remove(index: number): void;
  clear(): void;
  /** Offered after `clear`, until a line is added. */
  undo?(): void;
}

/** The lines that the reader has put into a puzzle, saved at every change. */
export function useOrder(id: string, puzzle: Puzzle): Order {
  const [saved, save] = useSaved(puzzleOrders, id);
  const [chosen, select] = useState(Infinity);
  const [announcement, announce] = useState("");
  const [cleared, setCleared] = useState<string[]>();
  const lines = withinPuzzle(puzzle, saved?.lines ?? []);

  function change(next: string[], selected: number, words: string): void {
    save(next.length > 0 ? { lines: next } : undefined);
    select(selected);
    announce(words);
    setCleared(undefined);
  }

  return {
    lines,
    selected: Math.min(chosen, lines.length - 1),
    announcement,
    select,
    put(source, index) {
      const isNew = typeof source === "string";
      const [text, rest] = isNew ? [source, lines] : [lines[source], lines.toSpliced(source, 1)];
      if (!unused(puzzle.lines, rest).includes(text) || index < 0 || index > rest.length) return;
      const next = rest.toSpliced(index, 0, text);
      const place = `${index + 1} of ${next.length}, indented ${depthsOf(puzzle, next)[index]}`;
      change(next, index, `${isNew ? "Added at" : "Moved to"} ${place}: ${text}`);
    },
    remove(index) {
      if (index in lines)
        change(lines.toSpliced(index, 1), Math.max(0, index - 1), `Taken out: ${lines[index]}`);
    },
    clear() {
      if (lines.length === 0) return;
      change([], Infinity, "All the lines are taken out.");
      setCleared(lines);
    },
    undo:
      cleared && lines.length === 0
        ? () => change(cleared, Infinity, "Your lines are back.")
        : undefined,
  };
}
