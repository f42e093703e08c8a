questions:
  - id: lower-bound
    topic: Lower bound and upper bound
    taughtAt: search-for-the-join
    file: algorithms/lower-bound.ts
    simple: true
    draw:
      input: { length: 9, from: 11, to: 15, sorted: true, repeats: true }
      target: { among: input }
    call: lowerBound(input, target)
    prompt: What does `lowerBound` return for the target {target} in this array?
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
      - edit: { "return lo;": "return lo - 1;" }
        reply: That is the last place before the matches. `lowerBound` returns the one after it.
      - file: algorithms/upper-bound.ts
        call: upperBound(input, target)
        edit: { "return lo;": "return lo - 1;" }
        reply: That is the last match. `lowerBound` finds the first.
