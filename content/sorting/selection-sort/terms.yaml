selection sort:
  means:
    A sort in which each pass finds the smallest value that is left, and swaps it into its final
    place. It always makes n(n − 1) / 2 comparisons.

stable sort:
  means: A sort is stable if equal values always come out in the order in which they went in.
  section: equal-values-and-stability
  also: [stable, stability]
  search: [unstable, unstable sort, stable sorting]
  everywhere: true

unsigned:
  means: An unsigned type, such as `size_t`, cannot be negative. Take 1 from an unsigned 0, and it
    wraps round to a huge number.
  section: look-first-lift-once
  only: cpp
  search: [size_t, unsigned int]
  everywhere: true
