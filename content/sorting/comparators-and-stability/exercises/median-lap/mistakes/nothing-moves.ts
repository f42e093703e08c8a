function median(times: number[]): number {
  const inOrder = times.slice();
  // @ts-expect-error A boolean comparator is the mistake.
  inOrder.sort((x, y) => x > y);
  const middle = Math.floor(inOrder.length / 2);
  return inOrder[middle];
}
