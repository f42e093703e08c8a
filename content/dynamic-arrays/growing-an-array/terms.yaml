dynamic array:
  means: An array that can grow. It keeps spare slots in its block, and moves to a bigger block when
    they run out.
  search: [resizable array, growable array, arraylist]

capacity:
  means: The number of slots in a dynamic array's block, whether they are in use or not.
  section: two-lengths
  search: [size vs capacity, capacity vs size]
  everywhere: true

size:
  means: The number of values in a dynamic array. It is never more than the capacity.
  section: two-lengths

push:
  means: To add a value at the end of a dynamic array.
  search: [append]

pop:
  means:
    To take the last value off a dynamic array. The size goes down by one, and the capacity stays
    the same.
  section: two-lengths
  search: [pop_back]

resize:
  means: "To move a dynamic array to a new block: allocate it, copy the values, free the old block,
    and point at the new one."
  section: moving-to-a-bigger-block
  cpp:
    means:
      "To move a dynamic array to a new block: allocate it, copy the values, free the old block,
      and point at the new one. A `vector`'s own `resize` is different: it sets the size."
  search: [resize array, resizing, grow array, reallocate, reallocation]

class:
  means:
    A kind of object, with its fields and the functions that work on them. Inside those functions, the
    object is called `this`.
  section: you-have-written-cs-vector
  cpp:
    means: A type that gathers fields together with the functions that work on them.
    section: pointers-to-the-old-block

member function:
  means:
    "A function that belongs to a class, and is called on an object: `list.push(10)`. It can use
    that object's fields by name."
  section: you-have-written-cs-vector
  only: cpp
  search: [method]
