import { DynamicArray } from "stepbook/algorithms/dynamic-array";

function sortWords(words: DynamicArray<string>): void {
  const a = words.data;
  for (let i = 1; i < words.size; i++) {
    const word = a[i];
    let j = i;
    while (j > 0 && word.length < a[j - 1].length) {
      a[j] = a[j - 1];
      j--;
    }
    a[j] = word;
  }
}
