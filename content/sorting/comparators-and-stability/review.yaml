topics:
  no-comparator: Sorting with no comparator
  boolean: Writing a comparator
  or-equal: Writing a comparator
  in-place: Sorting in place
  two-sorts: Stable sorts
