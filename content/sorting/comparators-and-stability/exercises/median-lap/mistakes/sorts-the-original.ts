function median(times: number[]): number {
  const inOrder = times.sort((x, y) => x - y);
  const middle = Math.floor(inOrder.length / 2);
  return inOrder[middle];
}
