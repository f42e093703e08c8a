merge:
  means: To join two sorted ranges into one, by taking the smaller of their first values again and again.
  search: [merging, merge two sorted arrays]

merge sort:
  means:
    A sort that merges sorted ranges into longer and longer ones. It takes O(n log n) time on any input,
    is stable, and needs a buffer of n values.
  section: from-piles-of-one

buffer:
  means: A spare array that holds values for a while, such as the result of a merge.
  search: [temporary array, temp array]

vector:
  means: The standard library's array that can grow. It knows its size, `push_back` adds a value at
    its end, and it frees its own memory.
  only: cpp
  search: [std::vector, push_back]

bottom-up merge sort:
  means:
    Merge sort written with loops. It merges single values into pairs, the pairs into fours, and
    so on.
  section: from-piles-of-one
  search: [iterative merge sort]

top-down merge sort:
  means:
    Merge sort written with recursion. It sorts each half by calling itself, and then merges the
    halves.
  section: sorting-from-the-top-down
  search: [recursive merge sort]

recursion:
  means: Solving a problem with a function that calls itself on a smaller one. Each call has its own
    variables.
  section: a-function-that-calls-itself
  also: [recursive function]
  search: [recursive, recurse, recursive call]
  everywhere: true

base case:
  means:
    An input so small that a recursive function can answer it without calling itself. Every call
    must move towards one.
  section: a-function-that-calls-itself

call stack:
  means: The calls that have begun but not yet returned, with the newest on top. Each waits for the
    one above it.
  section: a-function-that-calls-itself

stack overflow:
  means: Running out of room for calls. The usual cause is a recursion that never reaches its base case.
  section: a-function-that-calls-itself
  search: [infinite recursion, maximum call stack size exceeded]

recursion tree:
  means: A picture of a recursion, in which each call is drawn with the calls that it makes hanging
    below it.
  section: sorting-from-the-top-down

divide and conquer:
  means:
    To split a problem into smaller ones of the same kind, solve those, and combine the answers.
    Merge sort and quicksort work this way.
  section: sorting-from-the-top-down
  search: [divide & conquer]
