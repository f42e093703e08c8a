counting sort:
  means: A sort for whole numbers in a small range, which counts how often each value occurs and so
    works out where it goes. With k counters it takes O(n + k) time.
  section: keeping-the-names-with-the-marks
  search: [count sort]

running total:
  means: The sum of all the values so far, kept up to date as you go along a list.
  section: keeping-the-names-with-the-marks
  also: [prefix sum]
  search: [cumulative sum]

radix sort:
  means: A sort that puts numbers into buckets by one digit at a time, beginning with the units. It
    works because each round is stable.
  section: one-digit-at-a-time
  search: [lsd radix sort]

bucket:
  means: In radix sort, the list of the values that have the same digit in this round.
  section: one-digit-at-a-time
