insertion sort:
  means: A sort that keeps the front of the array in order, and shifts each new value back to its
    place. It takes O(n) time on sorted input and O(n²) at worst, and is stable.

key (in insertion sort):
  means: The value that is being inserted. It is kept in a variable while larger values shift.

shift:
  means:
    To copy a value into the next place along, to make room for another or to close a gap. It is
    one write.
  section: a-shift-is-not-a-swap

inversion:
  means: A pair of values that is out of order. Insertion sort makes one shift for each inversion.
  section: lucky-and-unlucky-hands
  search: [nearly sorted, almost sorted]
  everywhere: true

binary insertion sort:
  means: Insertion sort that finds each value's place by binary search. It saves comparisons, but no
    writes.
  section: finding-the-place-by-halving
