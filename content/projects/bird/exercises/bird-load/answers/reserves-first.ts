import { readFile } from "stepbook";
import { DynamicArray } from "stepbook/algorithms/dynamic-array";

function loadWords(
  filename: string,
): DynamicArray<string> {
  const lines = readFile(filename)?.match(/\S+/g) ?? [];
  const words = new DynamicArray<string>(lines.length);
  lines.forEach((line) => words.push(line));
  return words;
}
