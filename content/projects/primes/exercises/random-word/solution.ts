import { exit, readFile } from "stepbook";

function randomWord(filename: string): string {
  const text = readFile(filename);
  if (text === undefined) {
    console.log(`Unable to open ${filename} file.`);
    console.log("Terminating the program...");
    exit();
  }
  const words = text.trim().split("\n");
  const index = Math.floor(Math.random() * words.length);
  return words[index];
}

console.log(randomWord("Names.txt"));
