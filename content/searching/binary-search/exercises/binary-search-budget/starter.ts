function findScore(
  scores: number[],
  target: number,
): number {
  for (let i = 0; i < scores.length; i++) {
    if (scores[i] === target) {
      return i;
    }
  }
  return -1;
}

console.log(findScore([90, 72, 65, 40, 18], 40));
