function countOfLength(
  words: string[],
  length: number,
): number {
  let count = 0;
  for (const word of words) {
    if (word.length === length) {
      count++;
    }
  }
  return count;
}

const birds = ["emu", "crow", "kite", "wren", "heron"];
console.log(countOfLength(birds, 4));
