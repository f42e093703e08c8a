function smallestGap(times: number[]): number {
  let best = Infinity;
  for (let i = 0; i < times.length; i++) {
    for (let j = i + 1; j < times.length; j++) {
      const gap = Math.abs(times[i] - times[j]);
      best = Math.min(best, gap);
    }
  }
  return best;
}

console.log(smallestGap([312, 287, 340, 309, 295]));
