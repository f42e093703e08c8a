function findScore(
  list: number[],
  score: number,
  from = 0,
  to = list.length,
): number {
  if (from === to) return list[from] === score ? from : -1;
  const middle = (from + to) >> 1;
  if (list[middle] > score) {
    return findScore(list, score, middle + 1, to);
  }
  return findScore(list, score, from, middle);
}
