import { exit, readFile } from "stepbook";
import { DynamicArray } from "stepbook/algorithms/dynamic-array";

function loadWords(
  filename: string,
): DynamicArray<string> {
  const text = readFile(filename);
  if (text === undefined) {
    console.log(`Unable to open ${filename} file.`);
    exit();
  }
  const words = new DynamicArray<string>();
  for (const line of text.split("\n")) {
    const word = line.trim().toLowerCase();
    if (word !== "") {
      words.push(word);
    }
  }
  return words;
}

const loaded = loadWords("Small.txt");
console.log(loaded.size, "words");
loaded.dispose();
