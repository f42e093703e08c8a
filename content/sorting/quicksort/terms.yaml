quicksort:
  means: A sort that partitions the values round a pivot, and then sorts each side in the same way. It takes O(n log n) time on average and O(n²) at worst, and is not stable.
  section: then-do-it-again
  search: [qsort]
  everywhere: true

pivot:
  means: The value that a partition compares all the others with.
  everywhere: true

partition:
  means: To rearrange a range so that the values below the pivot come before those above it.
  search: [partitioning]
  everywhere: true

Lomuto's partition:
  means: A partition that walks once from left to right, swapping each small value to the front. It
    leaves the pivot in its final place.
  section: two-markers-one-pass
  search: [lomuto, lomuto partition]

Hoare's partition:
  means: A partition with two markers that close in from both ends, swapping pairs that are on the
    wrong sides. The pivot may not end in its final place.
  section: closing-in-from-both-ends
  search: [hoare, hoare partition]

three-way partition:
  means: "A partition into three groups: less than the pivot, equal to it, and greater. It keeps
    quicksort fast when many values are equal."
  section: when-many-values-are-equal
  search: [3 way partition, dutch national flag]

in place:
  means: A sort works in place if it rearranges the array itself, and needs no second array.
  section: then-do-it-again
  search: [in place sort, in place sorting]
  everywhere: false
