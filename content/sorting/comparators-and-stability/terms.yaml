comparator:
  means:
    A function that tells a sort which of two values goes first. It returns a negative number for
    the first, a positive number for the second, and 0 for a tie.
  section: saying-what-comes-first
  cpp:
    means:
      A function that tells a sort which of two values goes first. It returns `true` if the first
      must go before the second, and `false` otherwise, even for a tie.
  also: [comparison function]
  search:
    [compare function, custom sort, sort descending, descending order, std::sort, built in sort]
  everywhere: true

arrow function:
  means: "A function with no name, written where it is used: `(x, y) => x - y`."
  section: saying-what-comes-first
  only: typescript
  search: [=>, lambda, anonymous function]

lambda:
  means: "A function with no name, written where it is used: `[](int x, int y) { return x > y; }`."
  section: saying-what-comes-first
  only: cpp
  search: [lambda function, anonymous function]
  everywhere: true

strict weak ordering:
  means:
    The rule that a comparator must keep. Nothing goes before itself. If a goes before b, and b before c,
    then a goes before c, and the same holds for ties. `<` keeps the rule, and `<=` does not.
  section: two-more-surprises
  only: cpp

sort key:
  means: The part of each value that a sort looks at, such as a student's mark. Different values can
    have equal keys.
  section: what-happens-to-a-tie
