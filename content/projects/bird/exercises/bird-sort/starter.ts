import { DynamicArray } from "stepbook/algorithms/dynamic-array";

function sortWords(words: DynamicArray<string>): void {
  // Your code here.
}

const sample = new DynamicArray<string>();
for (const word of ["plant", "ox", "owl", "bee"]) {
  sample.push(word);
}
sortWords(sample);
for (let i = 0; i < sample.size; i++) {
  console.log(sample.get(i));
}
sample.dispose();
