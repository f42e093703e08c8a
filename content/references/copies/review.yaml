questions:
  - id: shallow-copy
    topic: Shallow copies
    taughtAt: saving-a-game
    file: review/shallow.ts
    showCode: true
    draw:
      x: { from: 11, to: 39 }
      y: { from: 51, to: 79 }
    call: show(x, y)
    prompt: What does `show({x}, {y})` print?
    ask: output
    decidedAt: set copy
    view: memory
    reply: The copy has a `level` of its own. Its `bag` is a reference to the same array.
    mistakes:
      - edit: { "{ ...game }": "{ ...game, bag: [...game.bag] }" }
        reply: That would need a deep copy. A spread copies the reference in `bag`, not the array.
      - edit: { "{ ...game }": "game" }
        reply: That would be so with no copy at all. The spread does make a new object.
    cpp:
      taughtAt: when-a-field-is-a-pointer
      region: show
      decidedAt: set copy.level
      reply: The copy has a `level` of its own. Its `bag` is a pointer to the same `int`.
      mistakes:
        - edit: { "Game copy = game;": "int own = y; Game copy = {x, &own};" }
          reply: That would need a deep copy. The address in `bag` is copied, not what it points at.
        - edit: { "Game copy": "Game& copy" }
          reply: That would be so with no copy at all. Assigning a struct copies each of its fields.
