function radixSort(a: number[]): void {
  let max = 0;
  for (const value of a) max = Math.max(max, value);

  for (
    let place = 1;
    Math.floor(max / place) > 0;
    place *= 10
  ) {
    const buckets: number[][] = [];
    for (let d = 0; d < 10; d++) buckets.push([]);

    for (const value of a) {
      const digit = Math.floor(value / place) % 10;
      buckets[digit].unshift(value);
    }

    let next = 0;
    for (const bucket of buckets) {
      for (let k = bucket.length - 1; k >= 0; k--) {
        a[next] = bucket[k];
        next++;
      }
    }
  }
}
