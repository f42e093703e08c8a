topics:
  stale: Using the old block after a resize

questions:
  - id: capacity
    topic: Size and capacity
    taughtAt: two-lengths
    file: review/pushes.ts
    draw:
      slots: { from: 1, to: 5 }
      n: { from: 6, to: 20 }
    call: pushes(slots, n)
    prompt: >-
      An empty dynamic array has capacity {slots}. When a push finds it full, its capacity doubles. What is
      its capacity after {n} pushes?
    ask: result
    decidedAt: resize last
    view: memory
    reply: The capacity doubles from {slots} until there is room for {n} values.
    mistakes:
      - edit: { "= list.capacity": "= list.size" }
        reply: That is the size, the number of values. The capacity counts the spare slots too.
      - edit:
          {
            "list.push(i);": "list.push(i); if (list.size == list.capacity) list.resize(2 * list.size);",
          }
        reply: That grows as soon as the array is full. It waits for a push that finds no room.
      - edit:
          {
            "list.push(i);": "if (list.size == list.capacity) list.resize(list.size + slots); list.push(i);",
          }
        reply: That adds {slots} to the capacity each time. Doubling multiplies the capacity by two.
      - edit: { "= list.capacity": "= 2 * list.size" }
        reply: That is twice the size. The capacity doubles only at a push that finds the array full.
      - edit: { "capacity * 2": "capacity + 2" }
        reply: That adds two slots each time. Doubling multiplies the capacity by two.
      - edit: { "(slots);": "(1);" }
        cpp: { edit: { "list(slots);": "list(1);" } }
        reply: That starts from capacity 1. This array starts from {slots}.
