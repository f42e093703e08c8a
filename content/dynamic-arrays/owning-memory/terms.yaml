constructor:
  means: A function that runs when an object is made, to set it up. It has the name of its class.
  search: [ctor]
  everywhere: true

destructor:
  means:
    A function that runs by itself when an object ends, usually to free what the object owns. Its
    name is `~` and the name of its class.
  search: [dtor, "~"]
  everywhere: true

scope:
  means:
    The part of a program in which a name can be used. A local variable ends at the closing brace
    of its scope.
  search: [out of scope, lifetime]

RAII:
  means: Letting an object own memory or a file, so that its constructor takes it and its destructor
    gives it back. It stands for "resource acquisition is initialisation".

copy constructor:
  means:
    The constructor that makes a new object as a copy of another. It runs for `Scores b = a`, and
    when an object is passed by value.
  section: a-shallow-copy-frees-twice

copy assignment operator:
  means:
    "The function `operator=`, which runs when an object that already exists is overwritten with
    a copy: `b = a`."
  section: the-rule-of-three
  search: [assignment operator, operator=, copy assignment, self assignment]

rule of three:
  means: If a class needs a destructor, a copy constructor or a copy assignment operator, it almost
    certainly needs all three.
  section: the-rule-of-three
  search: [rule of 3, big three]

smart pointer:
  means:
    An object that acts as a pointer, and deletes what it points to when it ends. A `unique_ptr`
    is the only owner, so it can be moved but not copied.
  section: let-the-library-own-it
  search: [unique_ptr, unique pointer, make_unique]
