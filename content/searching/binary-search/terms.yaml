binary search:
  means:
    A search of a sorted array that looks at the middle value, and rules out half of what is left
    each time. It takes about log n probes at worst.
  search: [binary chop, bisection, bsearch]

probe:
  means: One look at one value during a search.

loop invariant:
  means: "A statement that is true before and after every turn of a loop. In binary search: if the
    target is in the array, it is between `lo` and `hi`."
  also: [invariant]

logarithm:
  means:
    Here, log n is to base 2. It is the number of times that you can halve n before you reach 1. Doubling n adds only
    one to it.
  section: how-much-does-halving-save
  search: [log n, log, log2, O(log n), logarithmic, logarithmic time]
  everywhere: true

integer division:
  means:
    Division that drops the fraction. TypeScript's `/` keeps it, so write `Math.floor(7 / 2)` to
    get 3.
  section: a-middle-that-is-not-a-whole-number
  cpp:
    means: Division that drops the fraction. Between two `int`s, `7 / 2` is 3.
    section: a-sum-that-does-not-fit
  search: [int division, floor division, truncation, Math.floor, round down]

integer overflow:
  means:
    A result that does not fit its type. An `int` usually holds up to about 2.1 billion, and going
    past that is undefined behaviour.
  section: a-sum-that-does-not-fit
  only: cpp
  search: [int overflow, overflow, INT_MAX]
