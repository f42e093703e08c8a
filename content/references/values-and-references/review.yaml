questions:
  - id: aliases
    only: typescript
    topic: Two variables, one object
    taughtAt: moving-an-arrow
    file: review/aliases.ts
    showCode: true
    draw:
      x: { from: 11, to: 39 }
      y: { from: 51, to: 79 }
    call: show(x, y)
    prompt: What does `show({x}, {y})` print?
    ask: output
    decidedAt: set b last
    view: memory
    reply: All three variables share one object, until `b` alone is given a new one.
    mistakes:
      - edit: { "b = a;": "b = { ...a };" }
        decidedAt: set b.score
        reply: That would need `b = a` to copy the object. It copies only the reference.
      - edit: { "b = { score: y };": "b.score = y;" }
        reply: That changes the shared object. An assignment to `b` moves only its own reference.
      - edit: { "c.score": "b.score" }
        reply: That has `c` follow `b`. A reference points at an object, never at a variable.
      - edit: { "b = { score: y };": "b = { score: y }; a = b;", "const a": "let a" }
        reply: That has `a` follow `b`. Giving `b` a new object does nothing to `a`.

  - id: second-name
    only: cpp
    topic: A copy or a reference
    taughtAt: a-second-name
    file: review/second-name.cpp
    showCode: true
    region: show
    draw:
      x: { from: 11, to: 39 }
      y: { from: 51, to: 79 }
    call: show(x, y)
    prompt: What does `show({x}, {y})` print?
    ask: output
    decidedAt: set r last
    view: memory
    reply: "`r` is a second name for `a`, so both assignments change `a`. `c` is a separate copy."
    mistakes:
      - edit: { "int& r": "int r" }
        reply: That would need `r` to be a copy. The `&` makes it a second name for `a`.
      - edit: { "r = b;": "", "r += 10;": "b += 10;" }
        reply: That has `r = b` make `r` a name for `b`. A reference never moves, so `a` is assigned.
      - edit: { "int c": "int& c" }
        reply: That would need `c` to be a reference. With no `&`, it is a copy of what `a` held.
      - edit: { "r += 10;": "r += 10; b = r;" }
        reply: That links `b` to `r`. The assignment `r = b` copies the value once, and no more.
