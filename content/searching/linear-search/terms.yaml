linear search:
  means:
    A search that tries each element in turn until it finds the target. It works on values in any
    order, and makes n comparisons at worst.
  also: [sequential search]
  search: [indexOf]

target:
  means: The value that a search is looking for.
  search: [search key]

comparison:
  means: One test of a value against another. We measure the cost of a search or a sort by counting them.
  section: what-a-search-costs

best case:
  means: Of all the inputs of one size, the one that takes the least work. It does not mean a small input.
  section: what-a-search-costs

worst case:
  means: Of all the inputs of one size, the one that takes the most work.
  section: what-a-search-costs

linear time:
  means: "A cost that grows in step with n: twice the values take twice the work."
  section: what-a-search-costs
  also: [O(n)]
