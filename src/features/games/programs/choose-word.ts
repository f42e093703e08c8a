import { DynamicArray } from "stepbook/algorithms/dynamic-array";
import { lowerBound } from "stepbook/algorithms/lower-bound";
import { mergeSort } from "stepbook/algorithms/merge-sort";
import { upperBound } from "stepbook/algorithms/upper-bound";

// A game, with the guessing left out. For a word of
// five letters, blanks is "_____".
export function bird(file: string, blanks: string) {
  const words = load(file.split("\n"));
  const { secret } = choose(words, blanks);
  words.dispose();
  return secret;
}

type Words = DynamicArray<string>;

// 1. Put the words into a dynamic array.
export function load(lines: string[]): Words {
  const words = new DynamicArray<string>();
  for (const word of lines) words.push(word);
  return words;
}

export function choose(words: Words, blanks: string) {
  // 2. Sort by length, then alphabetically.
  const { data, size } = words;
  mergeSort(data, 0, size - 1, comesBefore);

  // 3. Search for both ends of the run of words
  // that are as long as the blanks.
  const first = lowerBound(data, blanks, size, shorter);
  const end = upperBound(data, blanks, size, shorter);
  const matches: string[] = [];
  for (let i = first; i < end; i++) {
    matches.push(words.get(i));
  }

  // 4. Pick one at random.
  const pick = Math.random() * matches.length;
  const secret = matches[Math.floor(pick)];
  return { first, matches, secret };
}

export const tally = { comparisons: 0, probes: 0 };

function comesBefore(x: string, y: string): boolean {
  tally.comparisons++;
  const extra = lengthOf(x) - lengthOf(y);
  return extra === 0 ? x < y : extra < 0;
}

function shorter(x: string, y: string): boolean {
  tally.probes++;
  return lengthOf(x) < lengthOf(y);
}

// Outside the Latin alphabet, one letter can take
// several characters: a base and its marks, say.
const BEYOND_LATIN = /[\u0300-\uffff]/;

export function lengthOf(word: string): number {
  if (!BEYOND_LATIN.test(word)) return word.length;
  return word.split(/\p{L}/u).length - 1;
}
