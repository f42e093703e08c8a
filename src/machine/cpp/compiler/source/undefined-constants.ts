/**
 * Clang works out `1 / 0`, `INT_MAX + 1` or the address of a global's `a[0][7]` itself, and leaves
 * no instruction for a run to check. It warns of them, though, so one operand is then passed through
 * a function that Clang cannot fold.
 */
import { resumeAt, type Rewrite } from "./rewrite.ts";

const unfoldRange: Rewrite = (source, _, range) => {
  if (!range) return [];
  const { from, to } = range;
  return [
    { from, to: from, text: ` ::__stepbook_unfolded(${resumeAt(source, from)}` },
    { from: to, to, text: `)${resumeAt(source, to)}` },
  ];
};

/** The range is the whole calculation. An operator that is inside a macro is not at `at`. */
const unfoldRightOperand: Rewrite = (source, at, range) =>
  range && /[-+*/%]/.test(source.code[at] ?? "")
    ? unfoldRange(source, at, { from: at + 1, to: range.to })
    : [];

export const UNDEFINED_CONSTANTS: [RegExp, Rewrite][] = [
  [/^(division|remainder) by zero is undefined/, unfoldRange],
  [/^shift count (is negative|>= width)/, unfoldRange],
  [/^implicit conversion of out of range value/, unfoldRange],
  [/^array index -?\d+ is (past the end|before the beginning)/, unfoldRange],
  [/^overflow in expression/, unfoldRightOperand],
];
