// The index of the first word that is at least this long.
function firstOfLength(
  words: string[],
  length: number,
): number {
  let lo = 0;
  let hi = words.length - 1;
  while (lo < hi) {
    const mid = Math.floor((lo + hi) / 2);
    if (words[mid].length < length) {
      lo = mid + 1;
    } else {
      hi = mid;
    }
  }
  return lo;
}

function countOfLength(
  words: string[],
  length: number,
): number {
  const lower = firstOfLength(words, length);
  const upper = firstOfLength(words, length + 1);
  return upper - lower;
}
