Shell sort:
  means:
    Insertion sort on values that are a gap apart, repeated with smaller gaps until the gap is 1.
    It is not stable.

gap:
  means: In Shell sort and comb sort, the distance between the two values that are compared.
  search: [gap sequence]
