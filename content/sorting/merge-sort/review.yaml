topics:
  countdown: Recursion

questions:
  - id: one-merge
    topic: Merging two sorted halves
    taughtAt: cell-one-merge
    file: algorithms/merge-sort-bottom-up.ts
    draw:
      input: { length: 8, sorted: halves }
    call: merge(input)
    prompt: Both halves of this array are sorted. How many comparisons does it take to merge them?
    ask: comparisons
    reply: Each comparison moves one value. Once a half runs out, the rest need no comparing.
    mistakes:
      - edit: { "  i++;": "merged.push(a[j++]); i++;", "  j++;": "merged.push(a[i++]); j++;" }
        cpp:
          edit:
            {
              "  i++;": "merged.push_back(a[j++]); i++;",
              "  j++;": "merged.push_back(a[i++]); j++;",
            }
        reply: That takes both values after each comparison. Only the smaller is taken.
      - edit: { "a[j] < a[i]": "a[j] > a[i]" }
        reply: That takes the larger of the two values each time. A merge takes the smaller.
      - edit: { "i <= mid && j <= hi": "i < mid && j < hi" }
        reply: That stops too early. The last value of a half must be compared too.
      - ask: writes
        reply: That is the number of writes, into the buffer and back. Count only the comparisons.
      - edit:
          {
            "i <= mid; i++)": "i <= mid; i++) if (a[i] >= a[lo])",
            "j <= hi; j++)": "j <= hi; j++) if (a[j] >= a[mid + 1])",
          }
        reply: That is one comparison for each value. Once a half runs out, the rest are just copied.
      - edit:
          {
            "i <= mid; i++)": "i <= mid; i++) if (i == mid || a[i] < a[mid])",
            "j <= hi; j++)": "j <= hi; j++) if (j == hi || a[j] < a[hi])",
          }
        reply: That is the worst case, in which only one value is left over. Here a half runs out sooner.

  - id: after-merges
    topic: The order of merge sort's merges
    taughtAt: sorting-from-the-top-down
    file: algorithms/merge-sort.ts
    simple: true
    draw:
      input: { length: 8 }
      k: { from: 3, to: 5 }
    call: mergeSort(input)
    prompt: Recursive merge sort sorts this array. What is the array after {k} merges?
    ask: array
    at: merge {k}
    reply: The left half takes three merges, and is finished before the right half is started.
    mistakes:
      - file: algorithms/merge-sort-bottom-up.ts
        call: mergeSortBottomUp(input)
        reply: That merges all the pairs first, as the bottom-up sort does. Recursion finishes the left half first.
      - at: merge {k - 1}
        reply: That is one merge earlier. A merge counts even if it moves nothing.
      - at: merge 6
        reply: That has both halves sorted, which takes six merges. Each pair is a merge of its own.
      - at: end
        reply: That takes all seven merges. Even two single values are put together by a merge.
