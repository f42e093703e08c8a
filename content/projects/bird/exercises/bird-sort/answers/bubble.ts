import { DynamicArray } from "stepbook/algorithms/dynamic-array";

function sortWords(words: DynamicArray<string>): void {
  for (let pass = 0; pass < words.size; pass++) {
    for (let i = 1; i < words.size; i++) {
      const x = words.get(i - 1);
      const y = words.get(i);
      if (
        (x.length - y.length || x.localeCompare(y)) > 0
      ) {
        words.set(i - 1, y);
        words.set(i, x);
      }
    }
  }
}
