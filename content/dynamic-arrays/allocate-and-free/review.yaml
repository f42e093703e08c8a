questions:
  - id: leak-on-the-way-out
    topic: Freeing a block on every path
    taughtAt: scrap-paper
    file: review/paths.ts
    showCode: true
    draw:
      n: { from: 1, to: 9 }
    call: work(n)
    prompt: >-
      A block leaks at the line where the last way to reach it is lost. Which line leaks in
      `work({n})`?
    ask: leak
    view: memory
    reply: Only the last line frees a block, and it frees just the one that `row` leads to by then.
    mistakes:
      - ask: leaked-block
        reply: That line makes the block. It leaks later, when nothing leads to it any more.
      - edit: { "return;": "free(row); return;" }
        cpp: { edit: { "return;": "delete[] row; return;" } }
        reply: That has `return` free the block. It ends the variable `row`, and the block stays.
      - edit: { "row = alloc<number>(n);": "free(row); row = alloc<number>(n);" }
        cpp: { edit: { "row = new int[n];": "delete[] row; row = new int[n];" } }
        reply: That has the assignment free the old block. It only forgets where the block is.
      - edit: { "n < 4": "n > 0" }
        reply: That line would leak if it ran. With `n` = {n}, the function does not return early.
      - edit: { "n < 4": "n < 0", "n > 6": "n > 0" }
        reply: That line would leak if it ran. With `n` = {n}, it does not run.
