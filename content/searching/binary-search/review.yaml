topics:
  thousand: What binary search costs
  unsorted: Binary search needs a sorted array
  stuck: A binary search that never ends
  half: Working out the middle index

questions:
  - id: probes
    topic: Where binary search looks
    taughtAt: cell-find
    file: algorithms/binary-search.ts
    draw:
      input: { length: [9, 12], from: 1, to: 60, sorted: true }
      target: { among: input }
    call: binarySearch(input, target)
    prompt: &prompt >-
      A binary search looks for {target} in this array. `lo` and `hi` start at the first and last
      index, and `mid` is rounded down. Which indexes does it look at, in order?
    ask: probes
    view: boxes
    reply: Each probe rules out `mid` and one side of it, until `mid` holds {target}.
    mistakes:
      - &rounds-up
        edit: { "(lo + hi) / 2": "(lo + hi + 1) / 2" }
        reply: That rounds `mid` up. When the range has two middles, the search takes the left one.
      - edit: { "lo = mid + 1": "lo = mid", "hi = mid - 1": "hi = mid" }
        reply: >-
          That keeps `mid` in the range. It has been ruled out, so `lo` becomes `mid + 1`, or `hi`
          becomes `mid - 1`.
      - &wrong-half
        edit: { "a[mid] < target": "a[mid] > target" }
        reply: That keeps the wrong half. If `a[mid]` is too small, the target is to its right.
      - &stops-early
        edit: { "while (lo <= hi)": "while (lo < hi)" }
        reply: That stops when `lo` equals `hi`. One value is still left then, and it must be checked.
      - &too-high
        edit: { "hi = a.length - 1": "hi = a.length" }
        cpp: { edit: { "hi = n - 1": "hi = n" } }
        reply: That starts `hi` at the length. The last index is one less than the length.

  - id: probes-when-absent
    topic: Where binary search looks
    taughtAt: cell-find
    file: algorithms/binary-search.ts
    draw:
      input: { length: [9, 12], from: 1, to: 60, sorted: true }
      target: { missingFrom: input }
    call: binarySearch(input, target)
    prompt: *prompt
    ask: probes
    view: boxes
    reply: The range shrinks until `lo` passes `hi`. Only then do we know that {target} is not there.
    mistakes: [*rounds-up, *wrong-half, *stops-early, *too-high]
