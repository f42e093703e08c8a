topics:
  binary-writes: Binary insertion sort

questions:
  - id: after-insertions
    topic: An insertion of insertion sort
    taughtAt: a-shift-is-not-a-swap
    file: algorithms/insertion-sort.ts
    draw:
      input: { length: [6, 7] }
      k: { from: 2, to: 4 }
    call: insertionSort(input)
    prompt: >-
      Insertion sort sorts this array, smallest first. What is the array just after it has inserted
      the value from index {k}?
    ask: array
    at: insertion {k}
    reply: The first {k + 1} values are in order among themselves. The rest have not been touched.
    mistakes:
      - at: insertion {k - 1}
        reply: That is one insertion earlier. Indexes start at 0, so {k + 1} values are in order.
      - at: insertion {k + 1}
        reply: That is one insertion later. Nothing after index {k} has moved yet.
      - edit: { "j--;": "j--; break;" }
        at: set key {k + 1}
        reply: That moves each value one place at most. A value keeps moving left past every larger one.
      - file: algorithms/selection-sort.ts
        call: selectionSort(input)
        at: pass {k}
        reply: That is what selection sort does. Insertion sort never looks ahead for a small value.

  - id: comparisons
    topic: What insertion sort costs
    taughtAt: lucky-and-unlucky-hands
    file: algorithms/insertion-sort.ts
    draw:
      input: { length: [5, 6] }
    call: insertionSort(input)
    prompt: How many times does insertion sort compare two values as it sorts this array?
    ask: comparisons
    reply: >-
      Each value is compared with every larger one that it passes, and then with the one that stops
      it, unless it reaches the front.
    mistakes:
      - file: algorithms/bubble-sort.ts
        call: bubbleSort(input)
        ask: swaps
        reply: That is the number of shifts. The comparison that stops a value counts too.
      - file: algorithms/selection-sort.ts
        call: selectionSort(input)
        reply: That compares every pair. An insertion stops at the first value that is not larger.
      - ask: writes
        reply: That is the number of writes. A value that reaches the front has nothing left to be compared with.
      - edit: { "j--;": "j--; break;" }
        reply: That is one comparison for each insertion, which happens only on sorted input.
