big O:
  means:
    A way to say how a cost grows. O(n²) means that, for large n, the cost is at most some fixed
    multiple of n².
  section: double-the-input
  search: [big oh, big o notation, o notation, asymptotic, order of growth]

time complexity:
  means:
    How the number of operations that an algorithm makes grows with the size of its input. It is
    usually given in big O notation.
  section: double-the-input
  also: [running time]
  search: [complexity, runtime, efficiency, O(n log n), n log n]

quadratic time:
  means: "A cost that grows like n²: twice the values take about four times the work."
  section: double-the-input
  also: [O(n²)]
  search: [n^2, n squared, quadratic, O(n*n)]

average case:
  means: The cost of an algorithm, averaged over all the inputs of one size.
  section: best-worst-and-average

comparison sort:
  means:
    A sort that learns about the values only by comparing pairs of them. None can do better than
    about n log n comparisons in its worst case.
  section: best-worst-and-average
  search: [comparison based sort]

space complexity:
  means: How the extra memory that an algorithm needs grows with the size of its input. Merge sort
    needs n more values, and heapsort only a few variables.
  section: choosing-a-sort
  search: [extra memory, auxiliary space]
