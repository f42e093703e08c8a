function median(times: number[]): number {
  return times.toSorted((x, y) => y - x)[
    (times.length - 1) / 2
  ];
}
