topics:
  already-sorted: What Shell sort costs

questions:
  - id: first-round
    topic: A round of Shell sort
    taughtAt: a-gap-splits-the-array-into-groups
    file: algorithms/shell-sort.ts
    draw:
      input: { length: 7 }
    call: shellSort(input)
    prompt: Shell sort starts on this array with a gap of 3. What is the array after that round?
    ask: array
    at: set gap 2
    reply: The values at indexes 0, 3 and 6 are in order. So are those at 1 and 4, and at 2 and 5.
    mistakes:
      - edit: { "j -= gap;": "j -= gap; break;" }
        reply: That moves a value by one gap at most. It keeps moving left past every larger value in its group.
      - edit: { "(a.length / 2)": "(a.length / 2) + 1" }
        cpp: { edit: { "n / 2;": "n / 2 + 1;" } }
        reply: That is a gap of 4. With a gap of 3, index 0 goes with index 3.
      - edit: { "(a.length / 2)": "(a.length / 2) - 1" }
        cpp: { edit: { "n / 2;": "n / 2 - 1;" } }
        reply: That is a gap of 2. With a gap of 3, index 0 goes with index 3.
      - at: end
        reply: One round does not sort the array. Only values that are 3 apart are compared.
