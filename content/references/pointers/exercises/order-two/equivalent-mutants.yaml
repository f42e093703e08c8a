- reason: Swapping two equal numbers changes nothing.
  changes:
    - from: if (*low > *high) {
      to: if (*low >= *high) {
