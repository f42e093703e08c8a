import { DynamicArray } from "stepbook/algorithms/dynamic-array";

function wordsOfLength(
  words: DynamicArray<string>,
  length: number,
): string[] {
  let i = 0;
  while (words.get(i).length < length) i++;
  const found: string[] = [];
  while (words.get(i).length === length) {
    found.push(words.get(i));
    i++;
  }
  return found;
}
