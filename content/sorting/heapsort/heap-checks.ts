// What the checks of this lesson's exercises have in common.
import type { Tester } from "stepbook/checks";

export const parentOf = (child: number) =>
  Math.floor((child - 1) / 2);

/** Each value is its parent's less a little, or less nothing. */
export function drawHeap(
  t: Tester,
  length: { min?: number; max: number },
): number[] {
  const [root] = t.numbers(1);
  const heap: number[] = [];
  for (const drop of t.array(() => t.int(0, 4), length))
    heap.push(
      heap.length === 0
        ? root
        : heap[parentOf(heap.length)] - drop,
    );
  return heap;
}
