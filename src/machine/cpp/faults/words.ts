import { count, grouped } from "../../../trace/narration-words.ts";
import type { Problem } from "../../../trace/outcome.ts";

export { code, count, grouped } from "../../../trace/narration-words.ts";

export type Explanation = Pick<Problem, "kind" | "message" | "address">;

/** What the same program would probably do without our checks. */
export const withGcc = (result: string): string => `With g++ this would probably ${result}.`;

export const CRASH = withGcc("be a segmentation fault");
export const CRASH_OR_WRONG = withGcc("be a segmentation fault, or a wrong number");
export const CRASH_OR_DAMAGE = withGcc("overwrite some other value, or be a segmentation fault");

export const capitalised = (text: string): string => text[0].toUpperCase() + text.slice(1);

/** "5 elements, numbered 0 to 4" */
export function extent(length: number, noun = "element"): string {
  if (length === 0) return `no ${noun}s`;
  return `${count(length, noun)}, ${length === 1 ? "number 0" : `numbered 0 to ${grouped(length - 1)}`}`;
}
