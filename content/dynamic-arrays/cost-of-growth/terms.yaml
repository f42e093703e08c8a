amortised constant time:
  means: One operation may be slow, but the average over any long run of them stays below a fixed
    amount. A push on to an array that doubles is like this.
  section: measure-it
  search: [amortised, amortised analysis, amortised cost, amortised time, amortised O(1)]

constant time:
  means: A cost that does not grow with the number of values.
  section: measure-it
  also: [O(1)]

growth factor:
  means: The number by which a full dynamic array multiplies its capacity. A larger factor copies
    less, and wastes more slots.
  section: what-speed-costs
  search: [doubling, double capacity]

reserve:
  means:
    To raise a dynamic array's capacity in advance, so that later pushes need no resize. The size
    stays the same.
  section: when-you-know-what-is-coming
