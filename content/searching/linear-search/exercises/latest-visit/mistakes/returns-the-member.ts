function latestVisit(
  log: number[],
  member: number,
): number {
  for (let i = log.length - 1; i >= 0; i--) {
    if (log[i] === member) return log[i];
  }
  return -1;
}
