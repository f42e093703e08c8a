two-dimensional array:
  means: An array whose elements are rows, each of them an array. In `a[row][column]`, the row comes
    first.
  also: [2D array, matrix]
  search:
    [
      2 dimensional array,
      two d array,
      multidimensional array,
      array of arrays,
      nested array,
      grid,
      matrices,
      2d,
    ]

nested loop:
  means: A loop inside another loop. The inner loop runs from start to finish on every turn of the
    outer one.
  section: a-loop-inside-a-loop
  search: [nested for loop, double for loop, inner loop, outer loop]

row-major order:
  means: "The way that C++ keeps a two-dimensional array in memory: all of row 0, then all of row 1,
    and so on."
  only: cpp
  search: [row major]

overloading:
  means:
    In C++, giving one name to several functions. The compiler chooses between them by the types
    of the arguments.
  section: your-code-your-table
  search: [overload, function overloading]
  everywhere: true
