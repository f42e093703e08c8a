- reason: The lengths differ on this line.
  changes:
    - from: return x.length < y.length;
      to: return x.length <= y.length;
    - from: return x.length() < y.length();
      to: return x.length() <= y.length();
- reason: Equal words may stand in either order.
  changes:
    - from: return x < y;
      to: return x <= y;
- reason: A last pass with a gap of 0 puts each word back where it was.
  changes:
    - from: while (gap > 1) {
      to: while (gap >= 1) {
    - from: while (gap > 1) {
      to: while (gap > 0) {
- reason: The gaps still shrink, and still end at 1.
  changes:
    - from: gap = Math.floor((gap + 1) / 3);
      to: gap = Math.ceil((gap + 1) / 3);
    - from: gap = Math.floor((gap + 1) / 3);
      to: gap = Math.floor((gap + 2) / 3);
    - from: gap = Math.floor((gap + 1) / 3);
      to: gap = Math.floor((gap + 1) / 2);
    - from: gap = (gap + 1) / 3;
      to: gap = (gap + 2) / 3;
    - from: gap = (gap + 1) / 3;
      to: gap = (gap + 1) / 2;
