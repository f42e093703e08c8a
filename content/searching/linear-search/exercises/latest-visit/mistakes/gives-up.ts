function latestVisit(
  log: number[],
  member: number,
): number {
  for (let i = log.length - 1; i >= 0; i--) {
    if (log[i] === member) {
      return i;
    } else {
      return -1;
    }
  }
  return -1;
}
