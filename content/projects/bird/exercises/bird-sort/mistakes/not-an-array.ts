import { DynamicArray } from "stepbook/algorithms/dynamic-array";

function sortWords(words: DynamicArray<string>): void {
  const a = words;
  for (let i = 1; i < a.length; i++) {
    const word = a[i];
    let j = i;
    while (j > 0 && word < a[j - 1]) {
      a[j] = a[j - 1];
      j--;
    }
    a[j] = word;
  }
}
