/** libc++ is made of tiny functions that call each other, so calls would cost more than their work. */
import type { Routine } from "../code.ts";
import type { Scope } from "./scope.ts";

/** In characters of IR, which is known before a function is parsed. */
const LONGEST = 2500;
const DEEPEST = 8;
const MOST_ROWS = 1500;

export function shouldInline(scope: Scope, callee: Routine): boolean {
  const { text = "" } = callee.definition;
  if (text.length > LONGEST || callee.isOwn) return false;
  // Its unwinding would have to join the caller's, and a variadic call needs a frame.
  if (text.includes("\n  resume ") || text.includes("...)")) return false;
  let depth = 0;
  for (let outer: Scope | undefined = scope; outer; outer = outer.caller?.scope) {
    if (outer.routine === callee || ++depth > DEEPEST) return false;
  }
  return scope.emitter.workingRows < MOST_ROWS;
}
