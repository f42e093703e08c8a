import { DynamicArray } from "stepbook/algorithms/dynamic-array";

function wordsOfLength(
  words: DynamicArray<string>,
  length: number,
): string[] {
  const found: string[] = [];
  for (let i = 0; i < words.length; i++) {
    if (words.get(i).length === length) {
      found.push(words.get(i));
    }
  }
  return found;
}
