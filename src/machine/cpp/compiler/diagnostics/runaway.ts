import type { Rule } from "./rule.ts";

/** For a compile that ran out of memory, stack or room for its output. */
export const TOO_MUCH =
  "This file was too much to compile. Look for a macro, template or `#include` that expands without end, for code nested thousands deep, or for a huge array with first values.";

/** For Clang's own limits. */
export const RUNAWAY_ERRORS: Rule[] = [
  [
    /^recursive template instantiation exceeded maximum depth of (\d+)/,
    "This template uses itself more than $1 deep. It needs a case that ends the recursion.",
  ],
  [
    /^bracket nesting level exceeded maximum of (\d+)/,
    "Brackets are nested more than $1 deep here, which is too deep to compile.",
  ],
  [
    /constant expression|^constexpr/,
    ({ diagnostic }) =>
      diagnostic.notes.some(({ text }) => /maximum (step limit|depth)/.test(text)) &&
      "This takes too long to work out while compiling. Look for a loop or recursion that never ends, or leave out `constexpr`.",
  ],
];
