function smallestGap(times: number[]): number {
  const inOrder = times.toSorted((x, y) => x - y);
  let best = Infinity;
  for (let i = 1; i < inOrder.length - 1; i++) {
    best = Math.min(best, inOrder[i + 1] - inOrder[i]);
  }
  return best;
}
