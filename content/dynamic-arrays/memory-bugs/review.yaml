questions:
  - id: which-line-leaks
    topic: Finding a leak
    taughtAt: the-leak
    file: review/leak.ts
    showCode: true
    draw:
      n: { from: 1, to: 12 }
    call: work(n)
    prompt: >-
      A block leaks at the line where the last way to reach it is lost. Which line leaks in
      `work({n})`?
    ask: leak
    view: memory
    reply: After `a = b`, only `old` leads to the first block. It must be freed before `old` changes or ends.
    mistakes:
      - ask: leaked-block
        reply: That line makes the block. It leaks later, when nothing leads to it any more.
      - edit: { "old = a;": "old = alloc<number>(n);" }
        cpp: { edit: { "old = a;": "old = new int[n];" } }
        decidedAt: set a last
        reply: That has `old` get a copy of the block. It gets the same block, so `a = b` loses nothing.
      - edit: { "n % 3 === 0": "n > 0" }
        cpp: { edit: { "n % 3 == 0": "n > 0" } }
        reply: That needs the first block to be freed. With `n` = {n}, that line does not run.
      - edit: { "n % 3 === 0": "n < 0", "n % 3 === 1": "n > 0" }
        cpp: { edit: { "n % 3 == 0": "n < 0", "n % 3 == 1": "n > 0" } }
        reply: That line would leak if it ran. With `n` = {n}, it does not run.
      - edit: { "a = b;": "a = alloc<number>(n);" }
        cpp: { edit: { "a = b;": "a = new int[n];" } }
        reply: That has `a = b` make a copy, which leaves `b` to be freed. Both lead to one block.
