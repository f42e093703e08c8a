/** Kept out of the program that readers step through, since writing it is an exercise. */
export function wordValue(word: string): number {
  return word.charCodeAt(0) + word.charCodeAt(word.length - 1) - 2 * "a".charCodeAt(0);
}

/** What the sieve starts from: 0 up to and including `value`. */
export function numbersUpTo(value: number): number[] {
  return Array.from({ length: value + 1 }, (_, n) => n);
}
