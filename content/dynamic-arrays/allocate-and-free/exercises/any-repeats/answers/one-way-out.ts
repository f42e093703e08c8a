import { alloc, free } from "stepbook";

function anyRepeats(
  rolls: number[],
  sides: number,
): boolean {
  if (rolls.length < 2) return false;
  const counts = alloc<number>(sides);
  for (let i = 0; i < sides; i++) counts[i] = 0;
  let found = false;
  for (const roll of rolls) {
    counts[roll - 1]++;
    if (counts[roll - 1] > 1) found = true;
  }
  free(counts);
  return found;
}

console.log(anyRepeats([3, 1, 4], 6));
console.log(anyRepeats([3, 1, 3], 6));
