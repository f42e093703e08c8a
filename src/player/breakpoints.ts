import type { ReadonlySignal, Signal } from "@preact/signals";
import type { Position } from "../trace/state.ts";

/** A player's breakpoints, wherever they are kept. */
export interface Breakpoints {
  all: ReadonlySignal<Position[]>;
  toggle: (position: Position) => void;
}

export function breakpointsKeptIn(all: Signal<Position[]>): Breakpoints {
  return {
    all,
    toggle({ file, line }) {
      const others = all.value.filter((one) => one.file !== file || one.line !== line);
      all.value = others.length < all.value.length ? others : [...all.value, { file, line }];
    },
  };
}

/** One file's share of a set of breakpoints. */
export function gutterOf({ all, toggle }: Breakpoints, file: string) {
  return {
    lines: all.value.flatMap((one) => (one.file === file ? one.line : [])),
    toggle: (line: number): void => toggle({ file, line }),
  };
}
