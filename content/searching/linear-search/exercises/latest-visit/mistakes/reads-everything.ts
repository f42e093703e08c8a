function latestVisit(
  log: number[],
  member: number,
): number {
  let latest = -1;
  for (let i = 0; i < log.length; i++) {
    if (log[i] === member) latest = i;
  }
  return latest;
}
