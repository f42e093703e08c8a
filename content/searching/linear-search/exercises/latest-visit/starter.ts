function latestVisit(
  log: number[],
  member: number,
): number {
  // Your code here.
  return -1;
}

console.log(latestVisit([7, 4, 7, 9, 4, 2], 7));
