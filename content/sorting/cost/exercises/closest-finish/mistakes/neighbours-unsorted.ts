function smallestGap(times: number[]): number {
  const inOrder = times;
  let best = Infinity;
  for (let i = 1; i < inOrder.length; i++) {
    best = Math.min(
      best,
      Math.abs(inOrder[i] - inOrder[i - 1]),
    );
  }
  return best;
}
