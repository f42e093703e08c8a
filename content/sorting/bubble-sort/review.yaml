questions:
  - id: after-passes
    topic: A pass of bubble sort
    taughtAt: what-one-pass-does
    file: algorithms/bubble-sort.ts
    draw:
      input: { length: [6, 7] }
      k: { from: 2, to: 3 }
    call: bubbleSort(input)
    prompt: Bubble sort sorts this array, smallest first. What is the array after {k} passes?
    ask: array
    at: pass {k}
    reply: >-
      Each pass swaps every pair of neighbours that is out of order, from left to right. So the {k}
      largest values are now at the end.
    mistakes:
      - at: pass {k - 1}
        reply: That is the array one pass earlier.
      - at: pass {k + 1}
        reply: That is the array one pass later.
      - at: swap {k}
        reply: That is the array after {k} swaps. A pass does not stop at its first swap.
      - edit: { "i = 0; i < n - pass; i++": "i = n - 2; i >= pass - 1; i--" }
        reply: Those passes go from right to left. Bubble sort starts each pass at index 0.
      - file: algorithms/selection-sort.ts
        call: selectionSort(input)
        reply: That is what selection sort does. Bubble sort only ever swaps neighbours.

  - id: comparisons
    topic: When bubble sort stops
    taughtAt: knowing-when-to-stop
    file: algorithms/bubble-sort.ts
    draw:
      input: { length: [5, 7], sorted: halves }
    call: bubbleSort(input)
    prompt: >-
      Bubble sort makes each pass one shorter than the last, and stops after a pass with no swaps.
      How many comparisons does it make on this array?
    ask: comparisons
    reply: Every pass compares all the pairs that are left, even a last pass that swaps nothing.
    mistakes:
      - edit: { "if (!swapped) return;": "" }
        reply: That never stops early. A pass with no swaps shows that the array is sorted.
      - edit: { "i < n - pass": "i < n - 1" }
        reply: That makes every pass full length. The values at the end need no more comparing.
      - ask: swaps
        reply: That is the number of swaps. A comparison counts even if nothing moves.
      - at: swap last
        reply: That stops at the last swap. The sort cannot yet know that the array is in order.
