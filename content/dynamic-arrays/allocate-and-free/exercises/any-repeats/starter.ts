import { alloc, free } from "stepbook";

function anyRepeats(
  rolls: number[],
  sides: number,
): boolean {
  // Your code goes here.
  return false;
}

console.log(anyRepeats([3, 1, 4], 6));
console.log(anyRepeats([3, 1, 3], 6));
