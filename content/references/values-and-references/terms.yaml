reference:
  means: "What a variable holds in place of an array or an object: the way to find it. We draw it as
    an arrow, and assignment copies only the arrow."
  section: a-variable-is-a-small-box
  cpp:
    means: "Another name for a variable that already exists, as in `int& r = n`. It can
      never name anything else."
    section: a-second-name
  search: [reference variable, "&", int&, ampersand]

alias:
  means: Two names for one thing are aliases. A change made through one shows through the other.
  section: a-variable-is-a-small-box
  cpp:
    section: a-second-name
  also: [aliasing]
  everywhere: true

object:
  means: 'A group of named values, such as `{ name: "Rex", age: 3 }`. Objects and arrays are always
    reached through references.'
  section: which-things-get-an-arrow
  cpp:
    means: A value of a struct or class type, with all its fields.
    section: a-variable-holds-the-whole-value

field:
  means: One of the named values in an object. `pet.age` reaches the field `age`.
  section: which-things-get-an-arrow
  cpp:
    means: One of the named values in a struct, also called a member. `pet.age` reaches the field `age`.
    section: a-variable-holds-the-whole-value
  search: [member, property, data member, member variable]

struct:
  means: A type that gathers several named values, its fields, into one. Assigning a struct copies
    every field.
  section: a-variable-holds-the-whole-value
  only: cpp
  search: [structure]
  everywhere: true

value semantics:
  means: The rule that a variable holds its whole value, so assignment makes a separate copy.
  section: a-variable-holds-the-whole-value
  only: cpp

heap (memory):
  means: The part of memory where arrays and objects live. It has nothing to do with heapsort's heap.
  section: a-variable-is-a-small-box
  only: typescript
  search: [heap memory, stack vs heap, heap vs stack]

address:
  means: The number of a place in memory. An arrow in the pictures is a way of drawing one.
  section: a-variable-is-a-small-box
  cpp:
    section: an-arrow-that-can-move
  also: [memory address]
  search: [0x]

dereference:
  means: To follow a reference or a pointer to the thing that it leads to. In TypeScript, a dot or a
    square bracket does it.
  section: moving-an-arrow
  only: typescript
  also: [dereferencing]
  search: [deref]
  everywhere: true

garbage:
  means: An object that the program can no longer reach, because no reference leads to it.
  section: moving-an-arrow
  only: typescript

garbage collection:
  means:
    Finding the objects that a program can no longer reach, and reusing their memory. TypeScript
    does it for you, and C++ does not.
  section: moving-an-arrow
  only: typescript
  search: [garbage collector, gc]
