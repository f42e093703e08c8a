import type { LanguageName } from "../../../machine/request.ts";

/** A way to grow, as the source of a function `grow`. The built-in ones run just as a student's does. */
export interface Rule {
  label: string;
  source: string;
  /** Default: TypeScript. */
  language?: LanguageName;
}

export const MOST_PUSHES = 500;
export const LARGEST_STEP = 1000;

const returning = (expression: string): string =>
  `function grow(capacity: number): number {\n  return ${expression};\n}`;

export const OWN_RULES: Record<LanguageName, string> = {
  typescript: returning("capacity + Math.ceil(capacity / 8)"),
  cpp: "int grow(int capacity) {\n  return capacity + capacity / 8 + 1;\n}",
};

/** Their code is never shown, so one language serves every reader. */
export function builtInRules(step: number): Rule[] {
  return [
    { label: "+1", source: returning("capacity + 1") },
    { label: `+${step}`, source: returning(`capacity + ${step}`) },
    { label: "×1.5", source: returning("Math.ceil(capacity * 1.5)") },
    { label: "×2", source: returning("capacity * 2") },
  ];
}
