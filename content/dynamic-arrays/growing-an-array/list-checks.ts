// What the checks of this lesson's exercises share.
import {
  range,
  type Program,
  type Result,
  type RunOptions,
} from "stepbook/checks";

export interface Seen {
  values: number[];
  capacity: number;
  slots: number;
  result?: unknown;
}

/** Something to do to `list`. If the TypeScript sets `result`, the C++ returns it. */
export interface Action {
  typescript: string;
  /** A function of the answer's, or a driver. It is given the list, and then `numbers`. */
  cpp?: { name: string } | string;
  numbers?: Record<string, number>;
}

const callText = (
  name: string,
  numbers: Record<string, number>,
) =>
  `${name}(${["list", ...Object.values(numbers)].join(", ")})`;

export const calling = (
  name: string,
  numbers: Record<string, number> = {},
): Action => ({
  typescript: `${callText(name, numbers)};`,
  cpp: { name },
  numbers,
});

export const resultOf = (
  name: string,
  numbers: Record<string, number> = {},
): Action => ({
  ...calling(name, numbers),
  typescript: `const result = ${callText(name, numbers)};`,
});

/** A C++ `List` as it is read back. If `data` is null or dangles, it is no array. */
export interface CppList {
  data: number[];
  capacity: number;
  size: number;
}

const MOST_SHOWN = 100;

function seenIn({ data, capacity, size }: CppList) {
  if (!Array.isArray(data))
    return { values: data, capacity };
  const values = range(0, Math.min(size, MOST_SHOWN)).map(
    (index) => data[index],
  );
  return { values, capacity, slots: data.length };
}

/** Acts on a list made by the check, so that each part is judged by itself. */
export async function onList(
  t: Program,
  values: number[],
  capacity: number,
  { typescript, cpp = "", numbers = {} }: Action,
  options?: RunOptions,
): Promise<Result<Seen>> {
  if (t.language !== "cpp")
    return inTypeScript(
      t,
      values,
      capacity,
      typescript,
      options,
    );
  const data = Object.assign(
    new Array<number>(capacity),
    values,
  );
  const list = { data, capacity, size: values.length };
  const run =
    typeof cpp === "string"
      ? await t.drive(
          { cpp },
          { list, ...numbers },
          options,
        )
      : await t.call(
          cpp.name,
          [list, ...Object.values(numbers)],
          options,
        );
  // A run that stops at an allowed fault gives nothing back.
  const seen = seenIn((run.args[0] ?? list) as CppList);
  run.returned = typescript.includes("result")
    ? { ...seen, result: run.returned }
    : seen;
  return run as Result<Seen>;
}

function inTypeScript(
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

/** The result is "refused" if the call throws. */
export function trying(
  name: string,
  numbers: Record<string, number> = {},
): Action & { cpp: string } {
  const names = Object.keys(numbers);
  return {
    typescript: `let result = "allowed";\ntry { ${callText(name, numbers)}; } catch { result = "refused"; }`,
    cpp: `
      const char* drive(${["List& list", ...names].join(", int ")}) {
        try { ${name}(${["list", ...names].join(", ")}); } catch (...) { return "refused"; }
        return "allowed";
      }`,
    numbers,
  };
}

export const WRONG =
  "The list is not as it should be afterwards. (`slots` is its block's length.)";
