jump search:
  means: A search of a sorted array that skips √n values at a time, and then searches one block. It
    makes about 2√n comparisons at worst.
  section: jump-search-when-going-back-is-slow

exponential search:
  means: A search of a sorted array that tries indexes 1, 2, 4, 8 and so on until it has gone far
    enough, and then does a binary search between its last two probes.
  section: exponential-search-when-it-is-probably-near-the-front
  search: [galloping search, doubling search]

interpolation search:
  means:
    A search of a sorted array that estimates the target's place from the values at the two ends.
    It is quick only if the values are evenly spread.
  section: interpolation-search-when-the-values-are-evenly-spread
