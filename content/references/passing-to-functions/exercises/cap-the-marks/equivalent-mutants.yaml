- reason: A mark that equals the limit is set to what it already is.
  changes:
    - from: if (mark > limit) {
      to: if (mark >= limit) {
