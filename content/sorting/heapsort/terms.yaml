heap (data structure):
  means:
    A binary tree, kept in an array, in which every parent is at least as large as its children.
    So the largest value is on top. A min-heap has the opposite rule.
  also: [max-heap, binary heap]
  search: [min heap]
  everywhere: false

parent:
  means:
    In a tree, the value directly above another. In a heap, the parent of index `i` is at half of
    `i - 1`, rounded down.

child:
  means:
    In a tree, a value directly below another. In a heap, the children of index `i` are at `2 * i
    + 1` and `2 * i + 2`.
  search: [children]

root:
  means: The value at the top of a tree. In a heap it is the largest, and is at index 0.

sifting down:
  means: Repairing a heap by swapping a value with its larger child, until it has no larger child. It takes O(log n) time.
  search: [sift down, percolate down, bubble down]

heapify:
  means:
    To turn an array into a heap, by sifting down each parent from the last one back to the root.
    It takes at most 2n comparisons.
  section: making-a-heap
  search: [build heap, make_heap]

heapsort:
  means: A sort that makes a heap, and then keeps swapping the root to the end and sifting down. It takes O(n log n) time at worst, works in place, and is not stable.
  section: taking-the-top-again-and-again
  everywhere: true

priority queue:
  means: A collection that always gives you the item with the highest priority next.
    It is usually a heap.
  section: back-in-the-waiting-room
  search: [priority_queue]
