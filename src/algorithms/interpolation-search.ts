// Returns an index of target, or -1. a must be sorted.
export function interpolationSearch(
  a: number[],
  target: number,
): number {
  let lo = 0;
  let hi = a.length - 1;
  while (lo <= hi && a[lo] <= target && target <= a[hi]) {
    // Guess as if the values were evenly spread.
    let share = (target - a[lo]) / (a[hi] - a[lo]);
    // Equal ends make that 0 / 0.
    if (Number.isNaN(share)) share = 0;
    const guess = lo + Math.floor(share * (hi - lo));
    if (a[guess] === target) {
      return guess;
    } else if (a[guess] < target) {
      lo = guess + 1;
    } else {
      hi = guess - 1;
    }
  }
  return -1;
}
