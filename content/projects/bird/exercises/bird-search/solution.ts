import { DynamicArray } from "stepbook/algorithms/dynamic-array";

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

const sample = new DynamicArray<string>();
for (const word of ["ox", "bee", "owl", "plant"]) {
  sample.push(word);
}
console.log(wordsOfLength(sample, 3));
sample.dispose();
