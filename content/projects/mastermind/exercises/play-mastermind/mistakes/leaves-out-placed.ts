import { readLine } from "stepbook";

const SIZE = 4;
const LETTERS = 6;

function randomChar(): string {
  const offset = Math.floor(Math.random() * LETTERS);
  return String.fromCharCode(65 + offset);
}

function readInput(guess: string[]): void {
  const line = readLine("Your guess: ");
  for (let i = 0; i < SIZE; i++) {
    guess[i] = line[i];
  }
}

function checkCharactersAndPosition(
  code: string[],
  guess: string[],
): number {
  let count = 0;
  for (let i = 0; i < SIZE; i++) {
    if (code[i] === guess[i]) count++;
  }
  return count;
}

function copiesOf(letter: string, code: string[]): number {
  let count = 0;
  for (const other of code) {
    if (other === letter) count++;
  }
  return count;
}

function checkCharacters(
  code: string[],
  guess: string[],
): number {
  let total = 0;
  for (let i = 0; i < LETTERS; i++) {
    const letter = String.fromCharCode(65 + i);
    const inCode = copiesOf(letter, code);
    const inGuess = copiesOf(letter, guess);
    total += Math.min(inCode, inGuess);
  }
  return total;
}

function printCode(code: string[]): void {
  console.log(code.join(" "));
}

function playMastermind(): void {
  const code: string[] = [];
  const guess: string[] = [];
  for (let i = 0; i < SIZE; i++) {
    code[i] = randomChar();
    guess[i] = "?";
  }
  let inPlace = 0;
  while (inPlace < SIZE) {
    readInput(guess);
    const right = checkCharacters(code, guess);
    inPlace = checkCharactersAndPosition(code, guess);
    console.log("Right letters:", right - inPlace);
    console.log("In the right place:", inPlace);
  }
  console.log("You broke the code!");
  printCode(code);
}

playMastermind();
