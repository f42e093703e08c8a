topics:
  by-one: The copies that growth makes

questions:
  - id: copies
    topic: The copies that growth makes
    taughtAt: a-bigger-step
    file: review/pushes.ts
    draw:
      slots: { from: 1, to: 3 }
      n: { from: 7, to: 17 }
    call: pushes(slots, n)
    prompt: >-
      An empty dynamic array has capacity {slots}. When a push finds it full, its capacity doubles. In all,
      how many values are copied from an old block to a new one during {n} pushes?
    ask: copies
    view: memory
    reply: Each resize copies every value in the full block. So add up all the capacities but the last.
    mistakes:
      - ask: resizes
        reply: That is the number of resizes. Each of them copies every value in the array.
      - ask: writes
        reply: That counts the {n} pushes too. A new value is written, but not copied from a block.
      - edit: { "capacity * 2": "capacity + 1" }
        reply: That copies everything at every push. Doubling leaves spare slots, so most copy nothing.
      - edit:
          {
            "list.push(i);": "list.push(i); if (list.size == list.capacity) list.resize(2 * list.size);",
          }
        reply: That grows as soon as the array is full. It waits for a push that finds no room.
      - edit: { "= list.capacity": "= list.capacity / 2" }
        ask: result
        reply: That counts only the last resize. The earlier ones copied values too.
      - ask: result
        reply: That is the capacity at the end. Only the values in the older blocks were copied.
