function edge(
  words: string[],
  length: number,
  first: boolean,
): number {
  let found = -1;
  let lo = 0;
  let hi = words.length - 1;
  while (lo <= hi) {
    const mid = Math.floor((lo + hi) / 2);
    const size = words[mid].length;
    if (size === length) found = mid;
    if (size > length || (size === length && first))
      hi = mid - 1;
    else lo = mid + 1;
  }
  return found;
}

function countOfLength(
  words: string[],
  length: number,
): number {
  const first = edge(words, length, true);
  if (first === -1) return 0;
  return edge(words, length, false) - first + 1;
}
