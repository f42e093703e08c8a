import { DynamicArray } from "stepbook/algorithms/dynamic-array";
import { lowerBound } from "stepbook/algorithms/lower-bound";
import { mergeSort } from "stepbook/algorithms/merge-sort";
import { upperBound } from "stepbook/algorithms/upper-bound";

type Words = DynamicArray<string>;

export const tally = { comparisons: 0, probes: 0 };

// A whole game, with the guessing left out. For a word
// of five letters, blanks is "_____".
export function bird(list: string[], blanks: string) {
  const game = setUp(list, blanks);
  cleanUp(game.words);
  return game.secret;
}

export function setUp(list: string[], blanks: string) {
  // 1. Read the words into a dynamic array.
  const words = new DynamicArray<string>();
  for (const word of list) words.push(word);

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
  return { words, first, matches, secret };
}

export function cleanUp(words: Words): void {
  words.dispose();
}

function comesBefore(a: string, b: string): boolean {
  tally.comparisons++;
  const extra = lengthOf(a) - lengthOf(b);
  return extra === 0 ? a < b : extra < 0;
}

function shorter(a: string, b: string): boolean {
  tally.probes++;
  return lengthOf(a) < lengthOf(b);
}

// Outside the Latin alphabet, one letter can take
// several characters: a base and its marks, say.
const BEYOND_LATIN = /[\u0300-\uffff]/;

export function lengthOf(word: string): number {
  if (!BEYOND_LATIN.test(word)) return word.length;
  return word.split(/\p{L}/u).length - 1;
}
