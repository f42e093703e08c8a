// For the checks of this lesson's exercises.
import {
  check,
  SEARCHES,
  SORTS,
  type Program,
  type Result,
} from "stepbook/checks";

/** Hands a student's function a real dynamic array, with slots to spare. */
const around = (line: string, result: string) => `
  import { DynamicArray } from "stepbook/algorithms/dynamic-array";
  const words = new DynamicArray(list.length + 2);
  for (const word of list) words.push(word);
  ${line}
  const after = [];
  for (let i = 0; i < words.size; i++) {
    after.push(words.get(i));
  }
  words.dispose();
  return ${result};`;

/** The words as `sortWords` leaves them. */
export async function runSort(t: Program, list: string[]) {
  const options = { ban: SORTS, steps: 300_000 };
  if (t.language === "cpp") {
    const run = await t.call("sortWords", [list], options);
    return run.args[0];
  }
  const code = around("sortWords(words);", "after");
  return (await t.drive<string[]>(code, { list }, options))
    .returned;
}

/** What `wordsOfLength` found, and the words as it left them. */
export async function runSearch(
  t: Program,
  list: string[],
  length: number,
) {
  const options = { ban: SEARCHES };
  if (t.language === "cpp") {
    const run = await t.call<string[]>(
      "wordsOfLength",
      [list, length],
      options,
    );
    return { found: run.returned, after: run.args[0] };
  }
  const code = around(
    "const found = wordsOfLength(words, length);",
    "{ found, after }",
  );
  const run = await t.drive<{
    found: string[];
    after: string[];
  }>(code, { list, length }, options);
  return run.returned;
}

/** The result of a search that follows another. */
export async function searchAgain(
  t: Program,
  list: string[],
  length: number,
) {
  if (t.language === "cpp") {
    const run = await t.sample(
      "wordsOfLength",
      [list, length],
      2,
    );
    return run.returned[1];
  }
  const code = around(
    "wordsOfLength(words, length);\n  const found = wordsOfLength(words, length);",
    "found",
  );
  return (await t.drive<string[]>(code, { list, length }))
    .returned;
}

/** Whether the call in `line` reads `words.length` or `words[i]`. */
export async function takesForArray(
  t: Program,
  line: string,
): Promise<boolean> {
  const watched = `
    let wasRead = false;
    const get = () => void (wasRead = true);
    for (const key of ["length", 0, 1]) {
      Object.defineProperty(words, key, { get });
    }
    try { ${line} } catch {}`;
  const run = await t.drive<boolean>(
    around(watched, "wasRead"),
    { list: ["ox", "bee"] },
  );
  return run.returned;
}

/** C++ lets a program index the zero that ends a string, but to change it is undefined behaviour. */
const AFTER_THE_MARKS = `
  #include <string>
  int drive() {
    std::string marks = markGuess("plant", "slate");
    return marks[marks.length()];
  }`;

export const endsAtLastMark = check(
  "Writes nothing past the last mark",
  async (t) => {
    const { returned } = await t.drive({
      cpp: AFTER_THE_MARKS,
    });
    t.ok(
      returned === 0,
      "You write a mark past the end. Stop the loop before the length.",
    );
  },
  { only: "cpp" },
);

export function inOrder(list: string[]): string[] {
  return list
    .toSorted()
    .sort((x, y) => x.length - y.length);
}

/** The state as a run first calls this function, if it ever does. */
export function onCalling(
  { trace }: Result,
  name: string,
) {
  let step = trace.find(0, 1, "call");
  while (
    step &&
    !trace
      .at(step)
      .stack.some((frame) => frame.name === name)
  )
    step = trace.find(step, 1, "call");
  return step ? trace.at(step) : undefined;
}
