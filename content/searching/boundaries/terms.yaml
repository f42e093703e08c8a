lower bound:
  means:
    In a sorted array, the index of the first value that is not less than the target. It is where
    the target is, or where it would go.
  section: search-for-the-boundary
  search: [lower_bound, first occurrence]

upper bound:
  means: In a sorted array, the index of the first value that is greater than the target.
  section: the-other-end
  search: [upper_bound, last occurrence]

half-open range:
  means: A range that includes its start but not its end. Its length is the end minus the start.
  section: search-for-the-boundary
  also: [half-open]
  search: [half open interval]

iterator:
  means: An object that marks a place in a container such as a `vector`. `v.begin()` marks the first
    element, and `v.end()` the place just past the last.
  section: all-the-words-of-one-length
  only: cpp
  everywhere: true
