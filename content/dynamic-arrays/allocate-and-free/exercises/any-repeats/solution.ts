import { alloc, free } from "stepbook";

function anyRepeats(
  rolls: number[],
  sides: number,
): boolean {
  const seen = alloc<boolean>(sides + 1);
  for (let face = 1; face <= sides; face++) {
    seen[face] = false;
  }
  for (const face of rolls) {
    if (seen[face]) {
      free(seen);
      return true;
    }
    seen[face] = true;
  }
  free(seen);
  return false;
}

console.log(anyRepeats([3, 1, 4], 6));
console.log(anyRepeats([3, 1, 3], 6));
