import { exit, readFile, readLine } from "stepbook";
import { DynamicArray } from "stepbook/algorithms/dynamic-array";

function loadWords(
  filename: string,
): DynamicArray<string> {
  // Bring in your answer.
  return new DynamicArray<string>();
}

function sortWords(words: DynamicArray<string>): void {
  // Bring in your answer.
}

function wordsOfLength(
  words: DynamicArray<string>,
  length: number,
): string[] {
  // Bring in your answer.
  return [];
}

function markGuess(secret: string, guess: string): string {
  // Bring in your answer.
  return "";
}

// Green for the mark O, yellow for X, and plain for -.
function paint(letter: string, mark: string): string {
  if (mark === "O") return `\x1b[32m${letter}\x1b[0m`;
  if (mark === "X") return `\x1b[33m${letter}\x1b[0m`;
  return letter;
}

function main(): void {
  const words = loadWords(readLine("Word file: "));
  // Your code here.
}

main();
