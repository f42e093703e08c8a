const ALPHABET = "abcdefghijklmnopqrstuvwxyz";

function wordValue(word: string): number {
  const first = ALPHABET.indexOf(word[0]);
  return first + ALPHABET.indexOf(word.slice(-1));
}
