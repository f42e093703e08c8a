array:
  means: A row of values kept under one name. `a[i]` is the value at index `i`.
  cpp:
    means:
      A fixed number of values of one type, side by side under one name. `int a[5]` makes five, and
      `a[i]` is the one at index `i`.
  search: [1d array, list]

element:
  means: One of the values in an array.

index:
  means: The position of an element in an array, counted from 0.
  also: [subscript]
  search: [indices, indexing, zero based, zero indexed]

length:
  means: The number of elements in an array, written `a.length`. The last index is one less than the
    length.
  section: which-box-is-which
  cpp:
    means:
      The number of elements in an array. The last index is one less. A function that is given an
      array must be given its length too.
  search: [array length, array size, length of array, size of array]

traversal:
  means: A visit to every element in turn, usually made with a loop.
  section: one-loop-for-any-length
  search: [traverse, for loop, loop through array, iterate, iteration]

off-by-one error:
  means: A loop that runs once too often or once too seldom. Writing `<=` for `<` is the usual cause.
  section: one-step-too-far
  search: [off by one, off by 1, fencepost]

out of bounds:
  means:
    An index is out of bounds if it is below 0, or is not less than the length. Reading an array
    there gives `undefined`.
  section: one-step-too-far
  cpp:
    means: An index is out of bounds if it is below 0, or is not less than the length. C++ does not
      check, and using it is undefined behaviour.
  search: [index out of range, out of range, index out of bounds, array index out of bounds]

undefined:
  means: The value that means "nothing here". You get it by reading past the end of an array.
  search: [cannot read properties of undefined]
  section: one-step-too-far
  only: typescript

NaN:
  means: Short for "not a number". It is the result of arithmetic that has no answer, such as adding
    `undefined` to a number.
  section: one-step-too-far
  only: typescript
  search: [not a number]

string:
  means: "A piece of text: a sequence of characters. A TypeScript string can be read by index, but
    never changed."
  section: is-a-phone-number-a-number
  cpp:
    means:
      "A piece of text: a sequence of characters. A `string` knows its length, and can be changed
      and can grow."
  search: [leading zero]
