spread:
  means: Three dots that stand for each element in turn. `[...a]` makes a shallow copy of the array `a`.
  only: typescript
  search: [spread operator, ...]

shallow copy:
  means:
    A copy of the top level only. The references in it are copied, so the objects that they lead
    to are still shared.
  section: saving-a-game
  cpp:
    means: A copy of each field as it is. A pointer is copied as an address, so what it points to is
      still shared.
    section: when-a-field-is-a-pointer
  search: [shallow vs deep copy, deep vs shallow copy]

deep copy:
  means: A copy that shares nothing with the original, because every object inside it is copied too.
  section: saving-a-game
  cpp:
    section: a-deep-copy
  search: [clone, structuredClone]
