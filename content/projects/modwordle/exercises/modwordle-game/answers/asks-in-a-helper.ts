import { exit, readFile, readLine } from "stepbook";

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

function ask(turn: number): string {
  const line = readLine("Guess " + turn + ":").trim();
  if (line.length === 4) return line.toLowerCase();
  console.log("No progress: that is not four letters.");
  return ask(turn);
}

const word = randomWord(
  readLine("Enter the filename of the word database? "),
);
console.log("Initiating modWordle\nWord: " + word);
let used = 0;
let shown = "";
do {
  used++;
  shown = ask(used).replace(/./g, (letter, i) =>
    letter === word[i] ? letter : "*",
  );
  console.log("Progress:", shown);
} while (used < 5 && shown !== word);
if (shown === word) {
  console.log(
    "You win!! You guessed the word in",
    used,
    "attempts.",
  );
} else {
  console.log("No win this time:", word.toUpperCase());
}
