- reason: The spare counter stays at 0.
  changes:
    - from: "const count: number[] = new Array(101).fill(0);"
      to: "const count: number[] = new Array(102).fill(0);"
    - from: int count[101] = {};
      to: int count[102] = {};
- reason: >-
    Outside `count` is `undefined`, and `0 < undefined` is false, so nothing more is written.
  changes:
    - from: for (let i = 0; i < count.length; i++) {
      to: for (let i = -1; i < count.length; i++) {
    - from: for (let i = 0; i < count.length; i++) {
      to: for (let i = 0; i <= count.length; i++) {
