// Returns an index of target, or -1. a must be sorted.
int binarySearch(const int a[], int n, int target) {
  int lo = 0;
  int hi = n - 1;
  // #say if false: `lo` = {lo} has passed `hi` = {hi}, so there is nowhere left to look.
  while (lo <= hi) {
    // #say Halfway from index {lo} to {hi}, rounded down, is {mid}: `mid` goes there.
    int mid = (lo + hi) / 2;
    if (a[mid] == target) {
      return mid;
    } else if (a[mid] < target) {
      lo = mid + 1;
    } else {
      hi = mid - 1;
    }
  }
  return -1;
}
