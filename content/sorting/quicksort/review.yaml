topics:
  after-partition: One partition
  already-sorted: The worst case of quicksort

questions:
  - id: pivot-place
    topic: Where the pivot ends up
    taughtAt: two-markers-one-pass
    file: algorithms/quick-sort.ts
    draw:
      input: { length: [7, 8] }
    call: partition(input)
    prompt: >-
      Quicksort partitions this array, with its last value as the pivot. At which index does the
      pivot end up?
    ask: result
    reply: The smaller values all go before the pivot, so count them to get its index.
    mistakes:
      - edit: { "a[j] < pivot": "a[j] > pivot" }
        reply: That puts the larger values first. The smaller ones go to the left of the pivot.
      - edit: { "return i;": "return i + 1;" }
        reply: That counts the places from 1. Indexes start at 0.
      - edit: { "return i;": "return i > 0 ? i - 1 : i;" }
        reply: That is where the smaller values end. The pivot goes just after them.
      - edit: { "return i;": "return hi;" }
        reply: That leaves out the last swap, which moves the pivot between the two groups.
      - edit: { "return i;": "return Math.floor((lo + hi) / 2);" }
        cpp: { edit: { "return i;": "return (lo + hi) / 2;" } }
        reply: That is the middle. The pivot lands there only if half of the values are smaller.

  - id: after-partition
    topic: One partition
    taughtAt: cell-after-partition
    file: algorithms/quick-sort.ts
    draw:
      input: { length: 6 }
    call: partition(input)
    prompt: >-
      Lomuto's partition takes the last value of this array as the pivot. What is the array when it
      has finished?
    ask: array
    reply: Each smaller value is swapped to index `i`. Then the pivot is swapped in after them.
    mistakes:
      - call: quickSort(input)
        reply: That is the whole sort. One partition does not put either side in order.
      - edit: { "[a[i], a[hi]] = [a[hi], a[i]];": "" }
        cpp: { edit: { "swap(a[i], a[hi]);": "" } }
        reply: That leaves out the last swap, which moves the pivot between the two groups.
      - edit: { "a[j] < pivot": "a[j] > pivot" }
        reply: That puts the larger values first. The smaller ones go to the left of the pivot.
      - edit: { "[a[i], a[hi]] = [a[hi], a[i]];": "a.splice(i, 0, a.pop());" }
        cpp: { edit: { "swap(a[i], a[hi]);": "for (; hi > i; hi--) swap(a[hi], a[hi - 1]);" } }
        reply: That shifts all the larger values to the right. The pivot is swapped with just the first of them.
