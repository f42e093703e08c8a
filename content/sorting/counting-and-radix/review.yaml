topics:
  running-totals: The running totals of counting sort
  one-large-value: What counting sort costs

questions:
  - id: radix-round
    topic: A round of radix sort
    taughtAt: one-digit-at-a-time
    file: algorithms/radix-sort.ts
    draw:
      input: { length: 5, from: 100, to: 999 }
      k: { from: 1, to: 2 }
    call: radixSort(input)
    prompt: >-
      Radix sort sorts this array by one digit in each round, as the book's `radixSort` does. What
      is the array after round {k}?
    ask: array
    at: pass {k}
    view: buckets
    reply: Round 1 sorts by the units, and round 2 by the tens. Values with the same digit stay in order.
    mistakes:
      - at: pass 3
        reply: That is in order by the hundreds. Radix sort starts with the units, and does the hundreds last.
      - edit: { "place = 1;": "place = 10;" }
        at: pass 1
        reply: That sorts by the tens, with no round before it. The units come first.
      - at: pass 1
        reply: That is in order by the units. Round 2 then sorts it by the tens.
      - edit: { "i = 0; i < a.length; i++": "i = a.length - 1; i >= 0; i--" }
        cpp:
          edit: { "i = 0; i < n; i++) {\n      int digit": "i = n - 1; i >= 0; i--) { int digit" }
        reply: That reverses the values that share a digit. A bucket keeps them in their order.
