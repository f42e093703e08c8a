// Shared by the checks: they hand a student's function a real dynamic array.
import {
  SEARCHES,
  SORTS,
  type Program,
} from "stepbook/checks";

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

export function runSort(t: Program, list: string[]) {
  const code = around("sortWords(words);", "after");
  return t.drive<string[]>(
    code,
    { list },
    { ban: SORTS, steps: 300_000 },
  );
}

export function runSearch(
  t: Program,
  list: string[],
  length: number,
) {
  const code = around(
    "const found = wordsOfLength(words, length);",
    "{ found, after }",
  );
  return t.drive<{ found: string[]; after: string[] }>(
    code,
    { list, length },
    { ban: SEARCHES },
  );
}

export function inOrder(list: string[]): string[] {
  return list
    .toSorted()
    .sort((x, y) => x.length - y.length);
}
