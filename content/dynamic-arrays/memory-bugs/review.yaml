topics:
  dangling: Use after free
  votes: Reading a value that was never set
  unset-pointer: Null and unset pointers
  wrong-delete: delete and delete[]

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
      A block leaks at the line where no variable points at it any more. On which line, if any, does
      a block leak in `work({n})`?
    ask: leak
    view: memory
    reply: After `a = b`, only `old` points at the first block. It leaks unless it is freed before `old` changes or ends.
    mistakes:
      - ask: leaked-block
        reply: That line allocates the block. It leaks later, when nothing points at it any more.
      - edit: { "old = a;": "old = alloc<number>(n);" }
        cpp: { edit: { "old = a;": "old = new int[n];" } }
        decidedAt: set a last
        reply: After that line, `old` still points at the first block. `old = a` did not copy the block.
      - edit: { "n % 3 === 0": "n > 0" }
        cpp: { edit: { "n % 3 == 0": "n > 0" } }
        reply: The first block is never freed. When `n` is {n}, the line that frees `old` does not run.
      - edit: { "n % 3 === 0": "n < 0", "n % 3 === 1": "n > 0" }
        cpp: { edit: { "n % 3 == 0": "n < 0", "n % 3 == 1": "n > 0" } }
        reply: That line would leak if it ran. When `n` is {n}, it does not run.
      - edit: { "a = b;": "a = alloc<number>(n);" }
        cpp: { edit: { "a = b;": "a = new int[n];" } }
        reply: After `a = b`, both point at the second block. So freeing `a` frees the block of `b` too.
