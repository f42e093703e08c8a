import { exit, print, readFile, readLine } from "stepbook";
import { DynamicArray } from "stepbook/algorithms/dynamic-array";

function loadWords(name: string): DynamicArray<string> {
  const words = new DynamicArray<string>();
  const lines = readFile(name)?.match(/\S+/g) ?? exit();
  for (const line of lines) words.push(line);
  return words;
}

const key = (word: string) =>
  String.fromCharCode(word.length) + word;

function sortWords(words: DynamicArray<string>): void {
  const a = words.data;
  for (let i = 1; i < words.size; i++) {
    const word = a[i];
    let j = i;
    while (j > 0 && key(word) < key(a[j - 1])) {
      a[j] = a[j - 1];
      j--;
    }
    a[j] = word;
  }
}

function wordsOfLength(
  words: DynamicArray<string>,
  length: number,
): string[] {
  const found: string[] = [];
  for (let i = 0; i < words.size; i++) {
    if (words.get(i).length === length) {
      found.push(words.get(i));
    }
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

const bright = (text: string) => `\x1b[1;36m${text}\x1b[m`;

const list = loadWords(readLine("Which file? "));
sortWords(list);
const sizes = new Set<number>();
for (let i = 0; i < list.size; i++) {
  sizes.add(list.get(i).length);
}
let pool: string[] = [];
while (pool.length === 0) {
  print("Choose from ", [...sizes].join("/"), "\n");
  pool = wordsOfLength(list, Number(readLine()));
}
const word = pool[Math.floor(Math.random() * pool.length)];
const state = [...word].map(() => "_");
let wrong = "";
let turns = 0;
while (true) {
  print("Word ", bright(state.join("")));
  print(` after ${turns} turns, `);
  print(`missing [${wrong.toUpperCase()}]\n`);
  const line = readLine("> ");
  if (line === "") break;
  if (line.length !== word.length) continue;
  turns++;
  if (line === word) {
    console.log("Got it in", turns);
    break;
  }
  const marks = markGuess(word, line);
  console.log(bright(line.toUpperCase()) + "\n" + marks);
  [...line].forEach((letter, i) => {
    if (marks[i] === "O") state[i] = letter;
    if (!(word + wrong).includes(letter)) wrong += letter;
  });
}
list.dispose();
