dynamic allocation:
  means: Asking for memory while the program runs, so that the amount can depend on the input.
  search: [dynamic memory, dynamic memory allocation]

heap (memory):
  means: The part of memory that `new` takes from. What is there lasts until you delete it. It has
    nothing to do with heapsort's heap.
  only: cpp
  also: [free store]
  search: [heap memory, stack vs heap, heap vs stack]

allocate:
  means: To set memory aside for a block. This book's `alloc(n)` does it, as `new int[n]` does in C++.
  cpp:
    means: To set memory aside in the heap. `new int[n]` allocates an array, and `new int` a single
      value. Each gives a pointer.
  search: [allocation, alloc, new, "new[]", "new int[]", malloc]

free:
  means:
    To give a block back, so that its memory can be used again. This book's `free(p)` does it, as
    `delete[] p` does in C++.
  cpp:
    means:
      To give memory back, so that it can be used again. Use `delete[]` for what came from `new[]`,
      and `delete` for what came from `new`.
  also: [deallocate]
  search: [deallocation, delete, "delete[]", free memory, delete array, "delete vs delete[]"]

block:
  means:
    A row of slots in the heap, made by one allocation. It never grows, and it lasts until it is
    freed.

slot:
  means: The place for one value in a block or an array.

live:
  means: A block is live from when it is allocated until it is freed.

owner:
  means: The one part of a program whose job is to free a block.
  section: a-block-outlives-its-function
  also: [ownership]

reference to a pointer:
  means: A parameter such as `int*& p`. It lets a function make the caller's pointer point somewhere else.
  section: changing-the-callers-pointer
  only: cpp
  search: [int*&, "*&", pointer by reference, pass pointer by reference]

memory leak:
  means: A block that is never freed. Once nothing leads to it, its memory is lost until the program ends.
  section: memory-leaks
  search: [leak, mem leak, leaking memory]
