function median(times: number[]): number {
  const inOrder = times.slice().sort();
  const middle = Math.floor(inOrder.length / 2);
  return inOrder[middle];
}
