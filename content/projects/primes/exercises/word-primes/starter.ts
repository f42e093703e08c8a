import { exit, print, readFile, readLine } from "stepbook";

function randomWord(filename: string): string {
  // Bring in your answer.
  return "";
}

function wordValue(word: string): number {
  // Bring in your answer.
  return 0;
}

function main(): void {
  const filename = readLine(
    "Enter the filename of the word database? ",
  );
  // Your code here.
}

main();
