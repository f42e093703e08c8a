import { exit, readFile } from "stepbook";
import { DynamicArray } from "stepbook/algorithms/dynamic-array";

function loadWords(
  filename: string,
): DynamicArray<string> {
  // Your code here.
  return new DynamicArray<string>();
}

const loaded = loadWords("Small.txt");
console.log(loaded.size, "words");
loaded.dispose();
