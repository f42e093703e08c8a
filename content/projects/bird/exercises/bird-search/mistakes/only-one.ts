import { DynamicArray } from "stepbook/algorithms/dynamic-array";

function wordsOfLength(
  words: DynamicArray<string>,
  length: number,
): string[] {
  const found: string[] = [];
  for (let i = 0; i < words.size; i++) {
    if (words.get(i).length === length) {
      return [words.get(i)];
    }
  }
  return found;
}
