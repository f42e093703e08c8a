import type { Outcome, Problem } from "../../trace/outcome.ts";

export interface Underline {
  line: number;
  /** As a problem's `columns`. */
  from: number;
  to: number;
  message: string;
  isWarning: boolean;
}

/** What a compiler found in one file, errors first. */
export function underlinesIn(
  { problems, warnings = [] }: Pick<Outcome, "problems" | "warnings">,
  name: string,
): Underline[] {
  const of = (all: Problem[], isWarning: boolean): Underline[] =>
    all.flatMap(({ file, line, columns, message }) =>
      file === name && columns ? { line, ...columns, message, isWarning } : [],
    );
  return [...of(problems, false), ...of(warnings, true)];
}
