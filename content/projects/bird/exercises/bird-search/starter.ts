import { DynamicArray } from "stepbook/algorithms/dynamic-array";

function wordsOfLength(
  words: DynamicArray<string>,
  length: number,
): string[] {
  // Your code here.
  return [];
}

const sample = new DynamicArray<string>();
for (const word of ["ox", "bee", "owl", "plant"]) {
  sample.push(word);
}
console.log(wordsOfLength(sample, 3));
sample.dispose();
