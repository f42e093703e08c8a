/** A way to grow, as the source of a function `grow`. The built-in ones run just as a student's does. */
export interface Rule {
  label: string;
  source: string;
}

export const MOST_PUSHES = 500;
export const LARGEST_STEP = 1000;

const returning = (expression: string): string =>
  `function grow(capacity: number): number {\n  return ${expression};\n}`;

export const OWN_RULE = returning("capacity + Math.ceil(capacity / 8)");

export function builtInRules(step: number): Rule[] {
  return [
    { label: "+1", source: returning("capacity + 1") },
    { label: `+${step}`, source: returning(`capacity + ${step}`) },
    { label: "×1.5", source: returning("Math.ceil(capacity * 1.5)") },
    { label: "×2", source: returning("capacity * 2") },
  ];
}
