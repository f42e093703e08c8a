function latestVisit(
  log: number[],
  member: number,
): number {
  let i = log.length - 1;
  while (i >= 0 && log[i] !== member) i--;
  return i;
}
