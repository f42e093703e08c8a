function latestVisit(
  log: number[],
  member: number,
): number {
  for (let i = 0; i < log.length; i++) {
    if (log[i] === member) {
      return i;
    }
  }
  return -1;
}
