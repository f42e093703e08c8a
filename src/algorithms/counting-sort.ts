export function countingSort(a: number[]): void {
  const max = largest(a);
  const count: number[] = new Array(max + 1).fill(0);
  for (const value of a) {
    count[value]++;
  }
  // Now make count[v] the number of values up to v.
  for (let v = 1; v <= max; v++) {
    count[v] += count[v - 1];
  }
  // Going backwards keeps equal values in order.
  const copy = a.slice();
  for (let i = copy.length - 1; i >= 0; i--) {
    const value = copy[i];
    count[value]--;
    // #say The total for {value} has dropped to {count[value]}, so that is its index.
    a[count[value]] = value;
  }
}

// Every value must be usable as an index of count.
function largest(a: number[]): number {
  let max = 0;
  for (const v of a) {
    if (!Number.isInteger(v) || v < 0 || v > 9999) {
      throw new RangeError(
        `Counting sort cannot take ${v}: it needs ` +
          "whole numbers from 0 to 9999.",
      );
    }
    max = Math.max(max, v);
  }
  return max;
}
