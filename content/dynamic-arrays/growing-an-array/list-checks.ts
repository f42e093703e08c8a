// What the checks of this lesson's exercises share.
import type { Program, RunOptions } from "stepbook/checks";

export interface Seen {
  values: number[];
  capacity: number;
  slots: number;
  result?: unknown;
}

/** Runs `code` on a list made by the check, so that each part is judged by itself. */
export function onList(
  t: Program,
  values: number[],
  capacity: number,
  code: string,
  options?: RunOptions,
) {
  const lines = [
    'import { alloc, free } from "stepbook";',
    `const list = { data: alloc(${capacity}), capacity: ${capacity}, size: ${values.length} };`,
    ...values.map(
      (value, index) => `list.data[${index}] = ${value};`,
    ),
    `\n${code}\n`,
    "// See what the list holds now.",
    "const values = [];",
    "for (let i = 0; i < list.size; i++) values.push(list.data[i]);",
    "const seen = { values, capacity: list.capacity, slots: list.data.length };",
    "free(list.data);",
    code.includes("result")
      ? "return { ...seen, result };"
      : "return seen;",
  ];
  return t.drive<Seen>(lines.join("\n"), {}, options);
}

export const holding = (
  values: number[],
  capacity: number,
): Seen => ({
  values,
  capacity,
  slots: capacity,
});

/** Code that sets `result` to "refused" if the call throws. */
export const trying = (call: string) =>
  `let result = "allowed";\ntry { ${call}; } catch { result = "refused"; }`;

export const WRONG =
  "The list is not as it should be afterwards. (`slots` is its block's length.)";
