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
        reply: That would need the call to copy the array. It copies only the reference.
      - edit: { "a = [n];": "a[0] = n;" }
        reply: That has `a = [n]` reach the caller. It points `a` at a new array, and `list` stays.
      - edit: { "a = [n];": "return n;", "change(list, y);": "y = change(list, y);" }
        reply: That has the function change `y`. A number is copied into the parameter.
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
          reply: That has them the wrong way round. The parameter with the `&` changes the caller's.
        - edit: { "x < y": "x >= y" }
          decidedAt: call change
          reply: That takes the other branch. Check which variable is given to `b`.
