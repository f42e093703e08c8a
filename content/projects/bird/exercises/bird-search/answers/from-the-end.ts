import { DynamicArray } from "stepbook/algorithms/dynamic-array";

function wordsOfLength(
  words: DynamicArray<string>,
  length: number,
): string[] {
  let i = words.size - 1;
  while (i >= 0 && words.data[i].length > length) i--;
  const found: string[] = [];
  while (i >= 0 && words.data[i].length === length) {
    found.push(words.data[i--]);
  }
  return found;
}
