- reason: >-
    Every digit still gets its round. At most there is one round more, in which all digits are 0 and
    nothing moves.
  changes:
    - from: let max = 0;
      to: let max = 1;
    - from: let max = 0;
      to: let max = -1;
    - from: for (let place = 1; place <= max; place *= 10) {
      to: for (let place = 1; place <= max + 1; place *= 10) {
    - from: int max = 0;
      to: int max = 1;
    - from: int max = 0;
      to: int max = -1;
    - from: if (a[i] > max) max = a[i];
      to: if (a[i] >= max) max = a[i];
    - from: while (place <= max) {
      to: while (place <= max + 1) {
- reason: An eleventh bucket stays empty.
  changes:
    - from: for (let d = 0; d < 10; d++) buckets.push([]);
      to: for (let d = -1; d < 10; d++) buckets.push([]);
    - from: for (let d = 0; d < 10; d++) buckets.push([]);
      to: for (let d = 0; d <= 10; d++) buckets.push([]);
    - from: for (let d = 0; d < 10; d++) buckets.push([]);
      to: for (let d = 0; d < 11; d++) buckets.push([]);
    - from: vector<vector<int>> buckets(10);
      to: vector<vector<int>> buckets(11);
