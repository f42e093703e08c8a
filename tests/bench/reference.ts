import { startRun } from "../../src/machine/node.ts";

/** In the old JavaScript that js-interpreter knows too. */
export const INSERTION_SORT = `function insertionSort(a) {
  for (var i = 1; i < a.length; i++) {
    var key = a[i];
    var j = i - 1;
    while (j >= 0 && a[j] > key) {
      a[j + 1] = a[j];
      j--;
    }
    a[j + 1] = key;
  }
}`;

export const sortReversed = (length: number): string => `${INSERTION_SORT}
var numbers = [];
for (var n = ${length}; n > 0; n--) numbers.push(n);
insertionSort(numbers);`;

/** From the request to a whole trace on the caller's side of the worker. */
export async function record(source: string) {
  const { trace, done } = startRun({ source });
  const { status } = await done;
  if (status !== "finished") throw new Error(`The program ended as "${status}".`);
  return trace;
}
