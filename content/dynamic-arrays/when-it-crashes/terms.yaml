segmentation fault:
  means: A crash in which the operating system stops a program for using an address that is not its
    own. Look for a null or unset pointer, a bad index or endless recursion.
  section: a-segmentation-fault
  also: [segfault]
  search:
    [
      segv,
      sigsegv,
      core dumped,
      segmentation fault (core dumped),
      segmentation fault core dumped,
      access violation,
      crash,
      program crashes,
    ]
  everywhere: true

garbage value:
  means: A value that the program never set. It was left in memory, and read through an
    uninitialised variable or a bad index.
  section: garbage-numbers
  also: [garbage number]
  search: [junk value, garbage output, weird numbers]

compiler error:
  means: The compiler's message that a line breaks the rules of C++, so no program is made. Start
    with the first error, which often causes the others.
  section: reading-a-compiler-error
  search:
    [
      compile error,
      syntax error,
      compilation error,
      does not compile,
      wont compile,
      was not declared in this scope,
      not declared,
    ]

compiler warning:
  means: The compiler's message that a line is legal, but probably a mistake. `g++ -Wall` asks for
    more of them.
  section: reading-a-compiler-error
  search: [warning, -Wall]

linker:
  means: The tool that joins compiled code into one program. It says "undefined reference" if a
    function is called but never defined.
  section: reading-a-compiler-error
  search: [undefined reference, linker error, unresolved external symbol]
  everywhere: true
