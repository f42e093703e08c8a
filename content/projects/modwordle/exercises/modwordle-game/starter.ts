import { exit, readFile, readLine } from "stepbook";

const ATTEMPTS = 5;

function randomWord(filename: string): string {
  // Bring in your answer.
  return "";
}

function progress(secret: string, guess: string): string {
  // Bring in your answer.
  return "";
}

function main(): void {
  const filename = readLine(
    "Enter the filename of the word database? ",
  );
  // Your code here.
}

main();
