export interface Task {
  title: string;
  /** A file of `src/algorithms/` or its C++ twin, and the function in it whose run is the judge. */
  file: string;
  call: string;
  size: number;
  /** What a move is. */
  move: "swap" | "insert" | "probe" | "take";
  rules: string;
}

/** The names are written in lessons, so they never change. */
export const TASKS = {
  bubble: {
    title: "Bubble sort by hand",
    file: "bubble-sort.ts",
    call: "bubbleSort",
    size: 6,
    move: "swap",
    rules:
      "Make the swaps that bubble sort makes, in its order. Each pass goes from left to right, and swaps neighbours that are the wrong way round.",
  },
  selection: {
    title: "Selection sort by hand",
    file: "selection-sort.ts",
    call: "selectionSort",
    size: 7,
    move: "swap",
    rules:
      "Fill each place from the left by swapping in the smallest value that remains. A place that already has it needs no swap.",
  },
  insertion: {
    title: "Insertion sort by hand",
    file: "insertion-sort.ts",
    call: "insertionSort",
    size: 7,
    move: "insert",
    rules:
      "Take the values from the left, and move each to where it belongs among those before it. Pass over any that need not move.",
  },
  merge: {
    title: "Merge sort by hand",
    file: "merge-sort.ts",
    call: "mergeSort",
    size: 6,
    move: "take",
    rules:
      "Cut each range at its middle index, rounding down. Sort the left half, then the right half, and then merge them. Pick the values in the order in which they go into the buffer.",
  },
  partition: {
    title: "A partition by hand",
    file: "quick-sort.ts",
    call: "partition",
    size: 8,
    move: "swap",
    rules:
      "The last value is the pivot. From the left, swap each smaller value into the first place after the smaller ones so far, unless it is there already. Then swap the pivot in after them.",
  },
  heapify: {
    title: "Build a heap by hand",
    file: "heap-sort.ts",
    call: "heapify",
    size: 10,
    move: "swap",
    rules:
      "Start at the last parent and work back to the root. Sink each value by swapping it with its larger child, until no child is larger than it.",
  },
  "binary-search": {
    title: "Binary search by hand",
    file: "binary-search.ts",
    call: "binarySearch",
    size: 15,
    move: "probe",
    rules:
      "The cards are in order, smallest first. Turn over the ones that binary search looks at: always the middle of what is left, rounding down. The target may not be there.",
  },
} satisfies Record<string, Task>;

export type TaskName = keyof typeof TASKS;

export const MIN_SIZE = 5;
/** A merge needs a second row for its buffer, so its values must fit on one line of a phone. */
export const maxSizeOf = (task: TaskName): number => (task === "merge" ? 8 : 15);

/** The one task that is no algorithm: its rounds are the C++ programs in programs/. */
export const POINTER_TASK = {
  title: "Draw the arrows",
  rules:
    "Run the program by hand, one line at a time. After each line, draw an arrow from each pointer to the place that it points to. Some lines move no arrow.",
};
