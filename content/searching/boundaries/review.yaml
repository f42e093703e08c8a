topics:
  any-match: Binary search with repeated values
  missing: Lower bound and upper bound

questions:
  - id: lower-bound
    topic: Lower bound and upper bound
    taughtAt: search-for-the-boundary
    file: algorithms/lower-bound.ts
    simple: true
    draw:
      input: { length: 9, from: 11, to: 15, sorted: true, repeats: true }
      target: { among: input }
    call: lowerBound(input, target)
    prompt: What is the lower bound of {target} in this array, as `lowerBound` returns it?
    ask: result
    decidedAt: comparison last
    view: boxes
    reply: It returns the first index whose value is not less than {target}.
    mistakes:
      - file: algorithms/upper-bound.ts
        call: upperBound(input, target)
        reply: That is the upper bound, the first index whose value is greater than {target}.
      - file: algorithms/binary-search.ts
        call: binarySearch(input, target)
        reply: A plain binary search stops at that match. `lowerBound` goes on to find the first.
      - edit: { "a[mid] < target": "a[mid] > target" }
        reply: That keeps the wrong half. If `a[mid]` is too small, the bound is to its right.
      - edit: { "return lo;": "return lo - 1;" }
        reply: That is one index too early, just before the first match. `lowerBound` returns the match.
      - file: algorithms/upper-bound.ts
        call: upperBound(input, target)
        edit: { "return lo;": "return lo - 1;" }
        reply: That is the last match. `lowerBound` finds the first.
