import { exit, readFile, readLine } from "stepbook";

const ATTEMPTS = 5;

function randomWord(filename: string): string {
  const words = readFile(filename)?.split("\n").filter((word) => word !== "");
  if (!words) {
    console.log(`Unable to open ${filename} file.\nTerminating the program...`);
    exit();
  }
  return words[Math.trunc(words.length * Math.random())];
}

function progress(secret: string, guess: string): string {
  return [...secret].map((letter, at) => (letter === guess[at] ? letter : "*")).join("");
}

function ask(round: number): string {
  let reply = readLine(`Guess ${round}: `);
  while (reply.length !== 4) {
    console.log(`${reply} does not have four letters.`);
    reply = readLine(`Guess ${round}: `);
  }
  return reply;
}

function main(): void {
  const filename = readLine("Enter the filename of the word database? ");
  const word = randomWord(filename);
  console.log(`Initiating modWordle\nWord: ${word}`);
  const history: string[] = [];
  while (history.length < ATTEMPTS && !history.includes(word)) {
    history.push(ask(history.length + 1));
    console.log(`Progress: ${progress(word, history[history.length - 1])}`);
  }
  console.log(
    history.includes(word)
      ? `You win!! You guessed the word in ${history.length} attempts.`
      : `You lose. The word was ${word}.`,
  );
}

main();
