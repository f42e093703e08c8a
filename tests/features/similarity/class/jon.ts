import { exit, readFile, readLine } from "stepbook";

const ATTEMPTS = 5;

function randomWord(filename: string): string {
  const contents = readFile(filename);
  if (contents == undefined) {
    console.log("Unable to open " + filename + " file.");
    console.log("Terminating the program...");
    exit();
  }
  const lines = contents.split("\n");
  const words: string[] = [];
  for (let i = 0; i < lines.length; i++) {
    if (lines[i].length > 0) {
      words.push(lines[i]);
    }
  }
  return words[Math.floor(Math.random() * words.length)];
}

function progress(secret: string, guess: string): string {
  const letters = ["*", "*", "*", "*"];
  for (let i = 0; i < 4; i++) {
    if (secret.charAt(i) === guess.charAt(i)) {
      letters[i] = secret.charAt(i);
    }
  }
  return letters.join("");
}

function main(): void {
  const filename = readLine("Enter the filename of the word database? ");
  const secret = randomWord(filename);
  console.log("Initiating modWordle");
  console.log("Word: " + secret);
  let won = false;
  let tries = 0;
  while (tries < ATTEMPTS && !won) {
    const guess = readLine("Guess " + (tries + 1) + ": ");
    if (guess.length === 4) {
      tries++;
      console.log("Progress: " + progress(secret, guess));
      won = guess === secret;
    } else {
      console.log("Four letters please");
    }
  }
  if (won) {
    console.log("You win!! You guessed the word in " + tries + " attempts.");
  } else {
    console.log("You lose, it was " + secret);
  }
}

main();
