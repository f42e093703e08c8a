export function radixSort(a: number[]): void {
  const max = largest(a);
  // Sort by the units, then the tens, and so on.
  for (let place = 1; place <= max; place *= 10) {
    const buckets: number[][] = [];
    for (let digit = 0; digit < 10; digit++) {
      buckets.push([]);
    }
    for (let i = 0; i < a.length; i++) {
      const digit = Math.floor(a[i] / place) % 10;
      // #say The digit of {a[i]} is {digit}, so it goes at the end of that bucket.
      buckets[digit].push(a[i]);
    }
    let next = 0;
    for (const bucket of buckets) {
      for (const value of bucket) {
        a[next] = value;
        next++;
      }
    }
  }
}

// Every value must be a whole number, 0 or more.
function largest(a: number[]): number {
  let max = 0;
  for (const v of a) {
    if (!Number.isInteger(v) || v < 0 || v > 999999999) {
      throw new RangeError(
        `Radix sort cannot take ${v}: it needs ` +
          "whole numbers from 0 to 999999999.",
      );
    }
    max = Math.max(max, v);
  }
  return max;
}
