import { exit, readFile } from "stepbook";

function randomWord(filename: string): string {
  // Your code here.
  return "";
}

console.log(randomWord("Names.txt"));
