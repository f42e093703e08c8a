topics:
  hasty: Returning from a search too early
  as-a-condition: Using the result of a search

questions:
  - id: comparisons
    topic: What a linear search costs
    taughtAt: what-a-search-costs
    file: algorithms/linear-search.ts
    draw:
      input: { length: [8, 9], from: 11, to: 16, repeats: true }
      target: { among: input }
    call: linearSearch(input, target)
    prompt: A linear search looks for {target} in this array. How many comparisons does it make?
    ask: comparisons
    view: boxes
    reply: It compares {target} with each value from the left, and stops at the first match.
    mistakes:
      - ask: result
        reply: That is the index of the match. Indexes start at 0, so it takes one comparison more.
      - edit: { "return i;": "" }
        reply: That goes on to the end. The search returns as soon as it finds a match.
      - edit: { "i = 0; i < a.length; i++": "i = a.length - 1; i >= 0; i--" }
        cpp: { edit: { "i = 0; i < n; i++": "i = n - 1; i >= 0; i--" } }
        reply: That searches from the right. The search starts at index 0.
