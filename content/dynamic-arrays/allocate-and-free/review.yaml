topics:
  one-more: A block has a fixed size
  pointer-by-value: Passing a pointer by value

questions:
  - id: leak-on-the-way-out
    topic: Freeing a block on every path
    taughtAt: memory-leaks
    file: review/paths.ts
    showCode: true
    draw:
      n: { from: 1, to: 9 }
    call: work(n)
    prompt: >-
      A block leaks at the line where no variable points at it any more. On which line, if any, does
      a block leak in `work({n})`?
    ask: leak
    view: memory
    reply: >-
      The first block is freed only if the function reaches its last statement, and `row` still
      points at that block.
    mistakes:
      - ask: leaked-block
        reply: That line allocates the block. It leaks later, when nothing points at it any more.
      - edit: { "return;": "free(row); return;" }
        cpp: { edit: { "return;": "delete[] row; return;" } }
        reply: A `return` frees no block. The variable `row` ends, but its block stays allocated.
      - edit: { "row = alloc<number>(n);": "free(row); row = alloc<number>(n);" }
        cpp: { edit: { "row = new int[n];": "delete[] row; row = new int[n];" } }
        reply: Assigning to `row` does not free the old block. After that line, nothing points at it.
      - edit: { "n < 4": "n > 0" }
        reply: That line would leak if it ran. When `n` is {n}, the function does not return early.
      - edit: { "n < 4": "n < 0", "n > 6": "n > 0" }
        reply: That line would leak if it ran. When `n` is {n}, it does not run.
