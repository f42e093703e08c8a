import { exit, readFile, readLine } from "stepbook";

const word = readFile("Words.txt")?.trim() ?? "";
if (word === "") {
  console.log("No words.");
  exit();
}
const guess = readLine("Guess: ");
const letter = word[Math.floor(Math.random() * word.length)];
console.log(`${guess === word ? "Yes" : "No"}, ${letter}`);
