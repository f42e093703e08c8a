undefined behaviour:
  means:
    "The result of breaking a rule that C++ does not check, such as by reading outside an array.
    Anything may happen: a crash, a wrong answer, or even the right one."
  search: [ub]

dangling pointer:
  means: A reference to a block that has been freed, or in C++ a pointer to one. No test can tell it
    from a good one.
  section: use-after-free
  cpp:
    means:
      A pointer to memory that has been freed, or to a variable that has ended. No test can tell it
      from a good one.
  also: [dangling]
  search: [dangling reference]
  everywhere: true

use after free:
  means: Reading or writing a block after it has been freed.
  section: use-after-free
  search: [heap-use-after-free]

double free:
  means:
    Freeing the same block twice. The usual cause is that two parts of a program both act as its
    owner.
  section: double-free
  search: [double delete, delete twice, double free or corruption]

buffer overflow:
  means: Writing past the end of an array or a block. In C++, it changes whatever lies next in memory.
  section: out-of-bounds
  search: [heap-buffer-overflow, buffer overrun, stack smashing, stack smashing detected]

uninitialised:
  means: Never given a value. Reading such a slot is an error here, and in C++ it gives whatever was
    left in that memory.
  section: uninitialised-slots
  cpp:
    means:
      Never given a value. Such a variable or slot holds whatever was left in its memory, and using
      it is undefined behaviour.
  search: [uninitialised variable, uninitialised memory, not initialised]
  everywhere: true

wild pointer:
  means:
    A pointer that was never given a value. It need not be null, so a test for `nullptr` does not
    protect you.
  section: null-and-unset-pointers
  only: cpp
  also: [unset pointer]
  search: [uninitialised pointer]

AddressSanitizer:
  means: A C++ tool that stops a program at a bad use of memory, and says where. Compile with `-g
    -fsanitize=address` to use it.
  section: catching-them-in-c
  search: [asan, sanitizer, fsanitize, -fsanitize=address]
  everywhere: true
