function smallestGap(times: number[]): number {
  const inOrder = times.sort((x, y) => x - y);
  let best = Infinity;
  for (let i = 1; i < inOrder.length; i++) {
    best = Math.min(best, inOrder[i] - inOrder[i - 1]);
  }
  return best;
}
