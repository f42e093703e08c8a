topics:
  potion: What a call copies
  array-and-vector: Passing an array or a vector
  respawn: Assigning to a parameter

questions:
  - id: passing
    topic: What a function can change for its caller
    taughtAt: a-call-is-an-assignment
    file: review/passing.ts
    showCode: true
    draw:
      x: { from: 11, to: 39 }
      y: { from: 51, to: 79 }
    call: show(x, y)
    prompt: What does `show({x}, {y})` print?
    ask: output
    decidedAt: return change
    view: memory
    reply: >-
      The reference is copied, so `a[0]++` changes the caller's array. Assigning to `a` or `n`
      changes only the function's own variable.
    mistakes:
      - edit: { "change(list, y);": "change([...list], y);" }
        decidedAt: call change
        reply: The call does not copy the array. It copies the reference, so `a[0]++` changes `list[0]`.
      - edit: { "a = [n];": "a[0] = n;" }
        reply: The assignment `a = [n]` does not change `list`. It only points `a` at a new array.
      - edit: { "a = [n];": "return n;", "change(list, y);": "y = change(list, y);" }
        reply: The function cannot change `y`. Its parameter `n` is a copy of the number.
      - edit: { "a = [n];": "a[0] = n; return n;", "change(list, y);": "y = change(list, y);" }
        reply: That treats `a` and `n` as the caller's own variables. Each is a new variable.
    cpp:
      topic: Pass by value and pass by reference
      taughtAt: pass-by-reference
      region: show
      draw:
        x: { from: 11, to: 39 }
        y: { from: 11, to: 39 }
      reply: "`a` is a copy, so its change is lost. `b` is a second name for the caller's variable."
      mistakes:
        - edit: { "int a, int& b": "int& a, int& b" }
          reply: That passes both by reference. `a` has no `&`, so it is a copy.
        - edit: { "int a, int& b": "int a, int b" }
          reply: That passes both by value. The `&` makes `b` a name for the caller's variable.
        - edit: { "int a, int& b": "int& a, int b" }
          reply: That passes `a` by reference and `b` by value. It is `b` that has the `&`.
        - edit: { "x < y": "x >= y" }
          decidedAt: call change
          reply: That takes the other branch of the `if`. Check which variable is passed as `b`.
