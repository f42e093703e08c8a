import type { Signal } from "@preact/signals";
import type { Position } from "../../trace/state.ts";

/** One file's share of a set of breakpoints. */
export function gutterOf(breakpoints: Signal<Position[]>, file: string) {
  return {
    lines: breakpoints.value.flatMap((one) => (one.file === file ? one.line : [])),
    toggle(line: number): void {
      const all = breakpoints.value;
      const others = all.filter((one) => one.file !== file || one.line !== line);
      breakpoints.value = others.length < all.length ? others : [...all, { file, line }];
    },
  };
}
