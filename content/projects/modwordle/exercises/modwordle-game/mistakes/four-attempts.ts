import { exit, readFile, readLine } from "stepbook";

const ATTEMPTS = 5;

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

function progress(secret: string, guess: string): string {
  let shown = "";
  for (let i = 0; i < secret.length; i++) {
    if (guess[i] === secret[i]) {
      shown += secret[i];
    } else {
      shown += "*";
    }
  }
  return shown;
}

function play(secret: string): void {
  let attempt = 1;
  while (attempt < ATTEMPTS) {
    const guess = readLine(`Guess ${attempt}: `);
    if (guess.length !== secret.length) {
      console.log(`Type ${secret.length} letters.`);
      continue;
    }
    console.log(`Progress: ${progress(secret, guess)}`);
    if (guess === secret) {
      const noun = attempt === 1 ? "attempt" : "attempts";
      console.log(
        `You win!! You guessed the word in ${attempt} ${noun}.`,
      );
      return;
    }
    attempt++;
  }
  console.log(`You lose. The word was ${secret}.`);
}

function main(): void {
  const filename = readLine(
    "Enter the filename of the word database? ",
  );
  const secret = randomWord(filename);
  console.log("Initiating modWordle");
  console.log(`Word: ${secret}`);
  play(secret);
}

main();
