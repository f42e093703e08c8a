topics:
  backup: What an assignment copies
  new-pet: Assigning to a reference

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
        reply: The assignment `b = a` does not copy the object. It copies only the reference.
      - edit: { "b = { score: y };": "b.score = y;" }
        reply: That changes the shared object. Assigning to `b` only points `b` at a new object.
      - edit: { "c.score": "b.score" }
        reply: Giving `b` a new object does not change `c`. A reference points at an object, not a variable.
      - edit: { "b = { score: y };": "b = { score: y }; a = b;", "const a": "let a" }
        reply: Giving `b` a new object does not change `a`, which still points at the first one.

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
        reply: That treats `r` as a copy. The `&` makes it a second name for `a`.
      - edit: { "r = b;": "", "r += 10;": "b += 10;" }
        reply: A reference always names the same variable. So `r = b` copies the value of `b` into `a`.
      - edit: { "int c": "int& c" }
        reply: That treats `c` as a reference. With no `&`, it is a copy of what `a` held.
      - edit: { "r += 10;": "r += 10; b = r;" }
        reply: That links `b` to `r`. The assignment `r = b` only copies the value.
