topics:
  doubling: How cost grows with the input
  best-case: Best and worst case
