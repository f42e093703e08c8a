topics:
  first-pass: A pass of selection sort
  already-sorted: What selection sort costs

questions:
  - id: after-passes
    topic: A pass of selection sort
    taughtAt: look-first-lift-once
    file: algorithms/selection-sort.ts
    draw:
      input: { length: [6, 7] }
      k: { from: 2, to: 3 }
    call: selectionSort(input)
    prompt: Selection sort sorts this array, smallest first. What is the array after {k} passes?
    ask: array
    at: pass {k}
    reply: Each pass finds the smallest value left, and makes one swap to bring it to the front.
    mistakes:
      - edit: { "min = j;": "[a[i], a[j]] = [a[j], a[i]];" }
        cpp: { edit: { "min = j;": "swap(a[i], a[j]);" } }
        reply: That swaps at every smaller value. A pass only notes the index, and swaps at its end.
      - edit: { "min = j;": "min = j; break;" }
        reply: That takes the first smaller value. A pass looks at all the unsorted values, for the smallest.
      - at: pass {k + 1}
        reply: That is the array one pass later. A pass counts even if it swaps nothing.
      - file: algorithms/insertion-sort.ts
        call: insertionSort(input)
        at: insertion {k}
        reply: That is what insertion sort does. Each pass of selection sort looks at every unsorted value.
      - file: algorithms/bubble-sort.ts
        call: bubbleSort(input)
        reply: That is what bubble sort does. Selection sort makes one swap in a pass, at most.
