import { exit, readFile, readLine } from "stepbook";
import { DynamicArray } from "stepbook/algorithms/dynamic-array";

function loadWords(
  filename: string,
): DynamicArray<string> {
  const text = readFile(filename);
  if (text === undefined) {
    console.log(`Unable to open ${filename} file.`);
    exit();
  }
  const words = new DynamicArray<string>();
  for (const line of text.split("\n")) {
    const word = line.trim().toLowerCase();
    if (word !== "") {
      words.push(word);
    }
  }
  return words;
}

function comesBefore(x: string, y: string): boolean {
  if (x.length !== y.length) {
    return x.length < y.length;
  }
  return x < y;
}

// Shell sort: quick enough for thousands of words.
function sortWords(words: DynamicArray<string>): void {
  const a = words.data;
  let gap = words.size;
  while (gap > 1) {
    gap = Math.floor((gap + 1) / 3);
    for (let i = gap; i < words.size; i++) {
      const word = a[i];
      let j = i;
      while (j >= gap && comesBefore(word, a[j - gap])) {
        a[j] = a[j - gap];
        j -= gap;
      }
      a[j] = word;
    }
  }
}

// The index of the first word that is at least this long.
function firstOfLength(
  words: DynamicArray<string>,
  length: number,
): number {
  let lo = 0;
  let hi = words.size;
  while (lo < hi) {
    const mid = Math.floor((lo + hi) / 2);
    if (words.get(mid).length < length) {
      lo = mid + 1;
    } else {
      hi = mid;
    }
  }
  return lo;
}

function wordsOfLength(
  words: DynamicArray<string>,
  length: number,
): string[] {
  const from = firstOfLength(words, length);
  const to = firstOfLength(words, length + 1);
  const found: string[] = [];
  for (let i = from; i < to; i++) {
    found.push(words.get(i));
  }
  return found;
}

function markGuess(secret: string, guess: string): string {
  const marks: string[] = [];
  const spare: string[] = [];
  for (let i = 0; i < secret.length; i++) {
    if (guess[i] === secret[i]) {
      marks.push("O");
    } else {
      marks.push("-");
      spare.push(secret[i]);
    }
  }
  for (let i = 0; i < guess.length; i++) {
    const at = spare.indexOf(guess[i]);
    if (marks[i] === "-" && at !== -1) {
      marks[i] = "X";
      spare.splice(at, 1);
    }
  }
  return marks.join("");
}

// Green for the mark O, yellow for X, and plain for -.
function paint(letter: string, mark: string): string {
  if (mark === "O") return `\x1b[32m${letter}\x1b[0m`;
  if (mark === "X") return `\x1b[33m${letter}\x1b[0m`;
  return letter;
}

function chooseWord(words: DynamicArray<string>): string {
  const longest = words.get(words.size - 1).length;
  while (true) {
    const length = Number(readLine("Word length: "));
    const whole = Number.isInteger(length);
    if (!whole || length < 1 || length > longest) {
      console.log(`Type a number from 1 to ${longest}.`);
      continue;
    }
    const found = wordsOfLength(words, length);
    if (found.length > 0) {
      const at = Math.floor(Math.random() * found.length);
      return found[at];
    }
    let lengths = "";
    for (let n = 1; n <= longest; n++) {
      if (wordsOfLength(words, n).length > 0) {
        lengths += ` ${n}`;
      }
    }
    console.log(`The lengths are:${lengths}`);
  }
}

function showGuess(guess: string, marks: string): void {
  const letters: string[] = [];
  for (let i = 0; i < guess.length; i++) {
    letters.push(paint(guess[i], marks[i]));
  }
  console.log(letters.join(" "));
  console.log(marks.split("").join(" "));
}

function showWord(known: string[]): void {
  const letters: string[] = [];
  for (const letter of known) {
    const mark = letter === "_" ? "-" : "O";
    letters.push(paint(letter, mark));
  }
  console.log(letters.join(" "));
}

function play(secret: string): void {
  const known = Array(secret.length).fill("_");
  const absent = new Set<string>();
  let rounds = 0;
  while (true) {
    const letters = [...absent].sort().join(" ");
    console.log(`Rounds played: ${rounds}`);
    console.log(`Not in the word: ${letters}`);
    showWord(known);

    let guess = readLine("Guess: ").toLowerCase();
    while (
      guess !== "" &&
      guess.length !== secret.length
    ) {
      console.log(`Type ${secret.length} letters.`);
      guess = readLine("Guess: ").toLowerCase();
    }
    if (guess === "") {
      console.log(`The word was ${secret}.`);
      return;
    }

    rounds++;
    const marks = markGuess(secret, guess);
    showGuess(guess, marks);
    if (guess === secret) {
      console.log(`You win! Guesses: ${rounds}`);
      return;
    }
    for (let i = 0; i < guess.length; i++) {
      if (marks[i] === "O") {
        known[i] = guess[i];
      } else if (!secret.includes(guess[i])) {
        absent.add(guess[i]);
      }
    }
  }
}

function main(): void {
  const words = loadWords(readLine("Word file: "));
  if (words.size === 0) {
    console.log("That file has no words.");
  } else {
    sortWords(words);
    play(chooseWord(words));
  }
  words.dispose();
}

main();
