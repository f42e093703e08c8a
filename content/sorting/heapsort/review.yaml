topics:
  sorted-input: Heapsort on sorted input

questions:
  - id: heapify
    topic: Making a heap
    taughtAt: making-a-heap
    file: algorithms/heap-sort.ts
    draw:
      input: { length: [6, 7] }
    call: heapify(input)
    prompt: "`heapify` turns this array into a heap, with the largest value on top. What is the array then?"
    ask: array
    view: heap
    reply: Each parent is sifted down towards its larger child, from the last parent back to the root.
    mistakes:
      - edit: { "i = lastParent; i >= 0; i--": "i = 0; i <= lastParent; i++" }
        reply: That starts at the root. `heapify` starts at the last parent, and works back.
      - edit: { "i = child;": "return;" }
        reply: That sifts each value down one level only. It sinks until no child is larger.
      - edit: { "child++;": "" }
        reply: That always takes the left child. A parent is swapped with the larger of the two.
      - edit: { "a[child + 1] > a[child]": "a[child + 1] < a[child]", "a[i] >= a": "a[i] <= a" }
        reply: That has the smallest value on top. Here each parent is at least as large as its children.
