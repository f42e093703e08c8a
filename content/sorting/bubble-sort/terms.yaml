bubble sort:
  means: A sort that swaps neighbours that are out of order, pass after pass, until a pass makes no
    swap. It takes O(n²) time at worst, and is stable.

pass:
  means: One complete run of a sort's inner loop along the array.

swap:
  means: To exchange two values, so that each takes the other's place. It counts as two writes.
  search: [swapping, std::swap, swap two numbers, swap two values, swap two variables]

settled:
  means: A value is settled once it is known to be in its final place. The pictures turn it green.
  section: what-one-pass-does

flag:
  means: A variable that is true or false, and records whether something has happened. Bubble sort's
    `swapped` is one.
  section: knowing-when-to-stop
  search: [early exit, boolean flag]

cocktail sort:
  means: "Bubble sort with passes in both directions: one carries the largest value right, and the
    next carries the smallest left."
  section: cocktail-sort
  search: [cocktail shaker sort, shaker sort]

comb sort:
  means: Bubble sort that compares values a gap apart, and shrinks the gap after each pass until it is 1.
  section: comb-sort

write:
  means: One store of a value in an array. We count writes to measure how much a sort moves.
  section: why-bubble-sort-is-slow
