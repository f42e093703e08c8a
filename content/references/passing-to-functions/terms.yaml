parameter:
  means: A variable of a function that is filled in when the function is called. It starts as a copy
    of the argument.
  section: a-call-is-an-assignment
  cpp:
    means:
      A variable of a function that is filled in when the function is called. It starts as a copy
      of the argument, unless it is a reference.
    section: pass-by-value

argument:
  means: A value that a call hands to a function. In `heal(20)`, the argument is 20.
  section: a-call-is-an-assignment
  cpp:
    section: pass-by-value

frame:
  means: The memory that holds one call's parameters and local variables. It is thrown away when the
    call returns.
  section: a-call-is-an-assignment
  cpp:
    section: pass-by-value
  also: [stack frame]
  search: [activation record]

stack:
  means: The part of memory that holds the frames of all the calls in progress.
  section: a-call-is-an-assignment
  cpp:
    section: pass-by-value
  search: [stack memory]

pass by value:
  means: Giving a function a copy of the argument. TypeScript always does this. For an object it is
    the reference that is copied, so the object is shared.
  section: a-call-is-an-assignment
  cpp:
    means:
      Giving a function a copy of the argument, so that changing the parameter does not change the
      caller's variable. C++ does this unless you ask for a reference.
    section: pass-by-value
  also: [passed by value, call by value]
  search: [passing by value, by value]

pass by reference:
  means: "Making a parameter another name for the caller's variable, as C++ does with `int& n`.
    TypeScript cannot do this: it copies the reference."
  section: three-ways-in-c
  cpp:
    means: "Making a parameter another name for the caller's variable, as in `int& n`. Nothing is
      copied, and assigning to it changes that variable."
    section: pass-by-reference
  also: [passed by reference, call by reference]
  search: [passing by reference, by reference, pass by ref, reference parameter]

const reference:
  means:
    A parameter such as `const vector<int>& v`. It makes no copy, and the function cannot change
    the value through it.
  section: pass-by-reference
  only: cpp
  search: [const&, const ref]

cell (of memory):
  means:
    A tiny object with one field, `value`, made by this book's `ref`. Passing one lets a function
    change a number for its caller.
  section: a-swap-that-changes-nothing
  only: typescript
  search: [ref]
