import { exit, readFile, readLine } from "stepbook";

const ATTEMPTS = 5;

function getGuess(no: number): string {
  let g = readLine(`Guess ${no}: `);
  while (g.length != 4) {
    console.log("Try again with 4 letters.");
    g = readLine(`Guess ${no}: `);
  }
  return g;
}

function progress(secret: string, guess: string): string {
  const parts = [...secret].map((c, i) => (c === guess[i] ? c : "*"));
  return parts.join("");
}

function randomWord(filename: string): string {
  const list = readFile(filename)?.split("\n").filter((w) => w !== "");
  if (!list) {
    console.log(`Unable to open ${filename} file.`);
    console.log("Terminating the program...");
    exit();
  }
  const index = Math.trunc(list.length * Math.random());
  return list[index];
}

function main(): void {
  const filename = readLine("Enter the filename of the word database? ");
  const guesses: string[] = [];
  const secret = randomWord(filename);
  console.log("Initiating modWordle");
  console.log(`Word: ${secret}`);
  while (guesses.length < ATTEMPTS && !guesses.includes(secret)) {
    guesses.push(getGuess(guesses.length + 1));
    console.log(`Progress: ${progress(secret, guesses[guesses.length - 1])}`);
  }
  if (guesses.includes(secret)) {
    console.log(`You win!! You guessed the word in ${guesses.length} attempts.`);
  } else {
    console.log(`You lose, the word was ${secret}`);
  }
}

main();
