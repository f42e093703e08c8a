import type { LanguageName, RunRequest } from "../../../machine/request.ts";

export const OPERATIONS = [
  "push",
  "pop",
  "insert",
  "remove",
  "get",
  "set",
  "reserve",
  "shrink",
  "copy",
  "dispose",
] as const;
export type Operation = (typeof OPERATIONS)[number];

/** The largest block that the picture has room for. */
export const MOST_SLOTS = 32;

export type Field = "value" | "index" | "capacity";

const TAKES: Partial<Record<Operation, Field[]>> = {
  push: ["value"],
  insert: ["index", "value"],
  remove: ["index"],
  get: ["index"],
  set: ["index", "value"],
  reserve: ["capacity"],
};

const RANGES: Record<Field, [number, number]> = {
  value: [-99, 999],
  index: [-99, 999],
  capacity: [0, MOST_SLOTS],
};

const DISPOSE = "array.dispose();";

export interface Press {
  operation: Operation;
  args: number[];
  /** The line of code that it stands for. */
  line: string;
}

/** Those that are not a plain call of the method. */
const LINES: Record<LanguageName, Partial<Record<Operation, string>>> = {
  typescript: { copy: "array.copy().dispose();" },
  cpp: { copy: "DynamicArray<int> other = array;", dispose: "delete array;" },
};

export function pressOf(
  operation: Operation,
  fields: Record<Field, string>,
  language: LanguageName,
): Press | { field: Field; error: string } {
  const taken = TAKES[operation] ?? [];
  for (const field of taken) {
    const [least, most] = RANGES[field];
    const number = /^\s*-?\d+\s*$/.test(fields[field]) ? Number(fields[field]) : NaN;
    if (number >= least && number <= most) continue;
    return { field, error: `The ${field} must be a whole number from ${least} to ${most}.` };
  }
  const args = taken.map((field) => Number(fields[field]));
  const line = LINES[language][operation] ?? `array.${operation}(${args.join(", ")});`;
  return { operation, args, line };
}

export function openingLines(capacity: number, values: number[]): string[] {
  return [
    `const array = new DynamicArray<number>(${capacity});`,
    ...values.map((value) => `array.push(${value});`),
  ];
}

/** Every press so far as one program, recorded from the last. It tidies up, as a program should. */
export function programFor(lines: string[]): RunRequest & { recordFrom: { line: number } } {
  const body = [
    "import { DynamicArray } from",
    '  "stepbook/algorithms/dynamic-array";',
    "",
    ...lines,
  ];
  const ending = lines.includes(DISPOSE) ? [] : ["", DISPOSE];
  return { source: [...body, ...ending, ""].join("\n"), recordFrom: { line: body.length } };
}
