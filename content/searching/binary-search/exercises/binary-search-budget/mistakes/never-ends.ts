function findScore(
  scores: number[],
  target: number,
): number {
  let lo = 0;
  let hi = scores.length - 1;
  while (lo <= hi) {
    const mid = Math.floor((lo + hi) / 2);
    if (scores[mid] === target) {
      return mid;
    } else if (scores[mid] > target) {
      lo = mid;
    } else {
      hi = mid - 1;
    }
  }
  return -1;
}
