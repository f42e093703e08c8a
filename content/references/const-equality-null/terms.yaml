identity:
  means:
    Whether two references lead to the very same object, and not just to two that are alike. For
    objects, `===` tests identity.
  section: the-same-or-just-alike
  cpp:
    means:
      Whether two pointers point to the very same object, and not just to two that are alike. `p ==
      q` tests identity, and `*p == *q` compares the values.
  search: [equality, ===, ==, compare objects, compare pointers]

const:
  means: A `const` variable cannot be assigned again. If it holds a reference, the object can still
    change.
  section: what-const-protects
  cpp:
    means: Marks something that cannot be changed. `int* const p` cannot point anywhere else,
      and `const int* p` cannot
      be used to change the `int`.
  search: [constant, const pointer, pointer to const]

"null":
  means: The value that means "no object". Using a dot on it is an error. C++ calls it `nullptr`.
  section: no-arrow-at-all
  only: typescript
  search: [nullptr, null pointer, null reference, cannot read properties of null]

null pointer:
  means: A pointer that points to nothing. You may test it, but dereferencing it is undefined
    behaviour, and usually a crash.
  section: no-arrow-at-all
  only: cpp
  also: [nullptr]
  search: ["null", null ptr]

short-circuit evaluation:
  means: "`&&` skips its right side when the left is false, and `||` when the left is true.
    So a test on the left can protect the code
    on the right."
  section: no-arrow-at-all
  search: [short circuit, short circuiting, "&&", "||"]
