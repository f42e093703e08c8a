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
- reason: An eleventh bucket stays empty.
  changes:
    - from: for (let d = 0; d < 10; d++) buckets.push([]);
      to: for (let d = -1; d < 10; d++) buckets.push([]);
    - from: for (let d = 0; d < 10; d++) buckets.push([]);
      to: for (let d = 0; d <= 10; d++) buckets.push([]);
    - from: for (let d = 0; d < 10; d++) buckets.push([]);
      to: for (let d = 0; d < 11; d++) buckets.push([]);
