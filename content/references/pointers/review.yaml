topics:
  two-names: Declaring pointers
  sizeof: An array parameter is a pointer

questions:
  - id: assignment
    topic: Assigning a pointer, or what it points at
    taughtAt: cell-assign
    file: review/assignment.cpp
    showCode: true
    region: show
    draw:
      a: { from: 11, to: 79 }
      b: { from: 11, to: 79 }
    call: show(a, b)
    prompt: What does `show({a}, {b})` print?
    ask: output
    decidedAt: set *p last
    view: memory
    reply: "`p = q` changes where `p` points. `*p = *q` copies a value, and `p` stays where it is."
    mistakes:
      - edit: { "p = q;": "*p = *q;" }
        reply: The assignment `p = q` has no `*`, so it copies the address, not the value.
      - edit: { "*p = *q;": "p = q;" }
        reply: The assignment `*p = *q` does not move `p`. It copies the value of `b` into `a`.
      - edit: { "int* p = &a;": "int x = a, y = b, *p = &x;", "&b": "&y" }
        reply: The pointers hold addresses, not copies of the values. So `*p` is `a` or `b` itself.
      - edit: { "*p += 10;": "a = *q; b += 10;" }
        reply: That copies the value and moves the pointer too. An assignment does only one of these.
      - edit: { "*p += 10;": "*p += 10; a = b = *p;" }
        reply: That treats `a` and `b` as one variable. Changing one never changes the other.

  - id: arithmetic
    topic: Pointer arithmetic
    taughtAt: pointers-into-arrays
    file: review/arithmetic.cpp
    showCode: true
    region: show
    draw:
      input: { length: 6, from: 11, to: 89 }
      k: { from: 1, to: 3 }
    call: show(input, k)
    prompt: What does `show` print for this array, when `k` is {k}?
    ask: output
    decidedAt: set p last
    view: memory
    reply: "`p` points at `a[{k + 1}]`. `*p + 1` adds to that value, and `*(p + 1)` is the next one."
    mistakes:
      - edit: { "p++;": "(*p)++;" }
        reply: That adds 1 to the value. `p++` moves the pointer to the next element instead.
      - edit: { "*p + 1": "p[1]" }
        reply: That reads `*p + 1` as the next element. `*p` is worked out first, and then 1 is added.
      - edit: { "*(p + 1)": "*p + 1" }
        reply: That reads `*(p + 1)` as one more than the value. It is the next element.
      - edit: { "a + k": "a + k - 1" }
        reply: That counts from 1. `a + k` points at `a[k]`, and indexes start at 0.
