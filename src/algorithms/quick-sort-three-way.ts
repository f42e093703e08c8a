export function quickSortThreeWay(
  a: number[],
  lo = 0,
  hi = a.length - 1,
): void {
  if (lo >= hi) return;
  const pivot = a[Math.floor((lo + hi) / 2)];
  // Smaller values go left of lt, larger right of gt.
  let lt = lo;
  let gt = hi;
  let i = lo;
  while (i <= gt) {
    if (a[i] < pivot) {
      [a[lt], a[i]] = [a[i], a[lt]];
      lt++;
      i++;
    } else if (a[i] > pivot) {
      [a[i], a[gt]] = [a[gt], a[i]];
      gt--;
    } else {
      i++;
    }
  }
  quickSortThreeWay(a, lo, lt - 1);
  quickSortThreeWay(a, gt + 1, hi);
}
