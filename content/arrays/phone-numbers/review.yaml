topics:
  index-one: Indexes and loops
  too-far: Reading past the end of an array
  leading-zero: Numbers and strings

questions:
  - id: loop-total
    topic: Indexes and loops
    taughtAt: one-loop-for-any-length
    file: review/total.ts
    showCode: true
    draw:
      input: { length: [6, 7], from: 1, to: 12 }
      start: { from: 1, to: 3 }
    call: total(input, start)
    prompt: What does `total` return for this array, when `start` is {start}?
    ask: result
    view: boxes
    reply: The loop adds the value at index {start}, and then every second value after it.
    mistakes:
      - edit: { "a[i]": "a[i - 1]" }
        reply: That counts from 1. Indexes start at 0, so `a[1]` is the second value.
      - edit: { "a[i]": "i" }
        reply: That adds the indexes. `i` is a position, and `a[i]` is the value there.
      - edit: { "sum +=": "sum =" }
        reply: That is only the last value that the loop reads. `+=` adds to what `sum` holds.
      - edit: { "i += 2": "i++" }
        reply: That adds every value from index {start} on. `i += 2` skips every other one.
