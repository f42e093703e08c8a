/** What can be told of a file without compiling it: enough to gather a program's files. */
import { codeOf } from "./text.ts";

export const hasMain = (text: string): boolean =>
  /(?:^|[\s;}])main\s*\([^(){};]*\)\s*(?:->\s*int\s*|try\s*)?\{/.test(codeOf(text));

/** The paths of its `#include "…"` lines. */
export function localIncludes(text: string): string[] {
  const lines = codeOf(text).matchAll(/^[ \t]*#[ \t]*include[ \t]*"( +)"/dgm);
  return Array.from(lines, ({ indices }) => text.slice(...indices![1]!));
}
