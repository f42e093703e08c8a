function median(times: number[]): number {
  const inOrder = times.slice();
  inOrder.sort((x, y) => x - y);
  const middle = Math.floor(inOrder.length / 2);
  return inOrder[middle];
}

const laps = [82, 75, 91, 78, 88];
console.log(median(laps));
