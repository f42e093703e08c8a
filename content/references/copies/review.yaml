topics:
  undo: Copying a 2D array
  shared-locker: Shallow copies
  fill: Making the rows of a 2D array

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
        reply: You would get that from a deep copy. A spread copies the reference in `bag`, not the array.
      - edit: { "{ ...game }": "game" }
        reply: You would get that if `copy` and `game` were one object. The spread makes a new object.
    cpp:
      taughtAt: when-a-field-is-a-pointer
      region: show
      decidedAt: set copy.level
      reply: The copy has a `level` of its own. Its `bag` is a pointer to the same `int`.
      mistakes:
        - edit: { "Game copy = game;": "int own = y; Game copy = {x, &own};" }
          reply: You would get that from a deep copy. The address in `bag` is copied, not the `int`.
        - edit: { "Game copy": "Game& copy" }
          reply: You would get that if `copy` were a reference. It is a new struct, with each field copied.
