function latestVisit(
  log: number[],
  member: number,
): number {
  for (let i = log.length - 1; i >= 0; i--) {
    if (log[i] === member) {
      return i;
    }
  }
  return -1;
}

console.log(latestVisit([7, 4, 7, 9, 4, 2], 7));
