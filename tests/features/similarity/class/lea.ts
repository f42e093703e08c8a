import { exit, readFile, readLine } from "stepbook";

const ATTEMPTS = 5;

function randomWord(filename: string): string {
  let text = readFile(filename);
  if (text === undefined) {
    console.log(`Unable to open ${filename} file.`);
    console.log("Terminating the program...");
    exit();
  }
  let list = text.trim().split("\n");
  let n = Math.random() * list.length;
  n = Math.floor(n);
  return list[n];
}

function progress(secret: string, guess: string): string {
  let result = "";
  let i = 0;
  for (const letter of guess) {
    if (letter != secret[i]) result = result + "*";
    else result = result + letter;
    i = i + 1;
  }
  return result;
}

function main(): void {
  const filename = readLine("Enter the filename of the word database? ");
  let answer = randomWord(filename);
  console.log("Initiating modWordle");
  console.log("Word:", answer);
  for (let turn = 1; turn <= ATTEMPTS; turn++) {
    let guess = readLine("Guess " + turn + ": ");
    if (guess.length != 4) {
      console.log("wrong length");
      turn--;
      continue;
    }
    console.log("Progress:", progress(answer, guess));
    if (guess == answer) {
      console.log("You win!! You guessed the word in", turn, "attempts.");
      exit();
    }
  }
  console.log("You lost! The word was", answer);
}

main();
