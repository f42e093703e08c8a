/** A Parsons puzzle: a program with a gap, and lines with which to fill it. */
import { bracesIn } from "./statements.ts";

/** It is published, so nothing in it tells the order, or which lines do not belong. */
export interface Puzzle {
  /** The fixed lines on each side of the gap. */
  before: string[];
  after: string[];
  /** Shuffled. Equal ones, such as `}`, are interchangeable. */
  lines: string[];
  /** How many of them the author's answer uses. */
  needed: number;
  /** One level of indentation. */
  indent: string;
}

export type Frame = Pick<Puzzle, "before" | "after" | "indent">;

/** How deep each line stands, by the braces above it. A stray `}` goes no further out than the gap. */
export function depthsOf({ before }: Frame, order: string[]): number[] {
  const base = bracesIn(before.join("\n")).open;
  let depth = base;
  return order.map((line) => {
    const { open, least } = bracesIn(line);
    const own = Math.max(base, depth + least);
    depth = own - least + open;
    return own;
  });
}

/** The whole program, with these lines in the gap. */
export function assemble(frame: Frame, order: string[]): string {
  const depths = depthsOf(frame, order);
  const gap = order.map((line, at) => line.replace(/^/gm, frame.indent.repeat(depths[at])));
  return [...frame.before, ...gap, ...frame.after].join("\n");
}

/** `lines` without one copy of each in `used`. */
export function unused(lines: string[], used: string[]): string[] {
  const left = [...lines];
  for (const line of used) if (left.includes(line)) left.splice(left.indexOf(line), 1);
  return left;
}

/** A saved order, without the lines that the puzzle does not have, or not so many times. */
export function withinPuzzle({ lines }: Puzzle, saved: string[]): string[] {
  const left = [...lines];
  return saved.filter((line) => left.includes(line) && left.splice(left.indexOf(line), 1));
}

/** Why an order is not worth running, if it is not. A compiler would blame a line far away. */
export function shapeProblem(order: string[]): string | undefined {
  if (order.length === 0) return "Put some lines into the program first.";
  const { open, least } = bracesIn(order.join("\n"));
  if (least < 0) return "A `}` has no `{` above it to close. Move it down, or take it out.";
  if (open === 0) return undefined;
  return open === 1
    ? "One `{` is never closed. Add a `}` where its block should end."
    : `${open} blocks are never closed. Add a \`}\` where each should end.`;
}
