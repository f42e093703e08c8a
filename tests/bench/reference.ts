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

export const sortReversedInCpp = (length: number): string => `void insertionSort(int a[], int n) {
  for (int i = 1; i < n; i++) {
    int key = a[i];
    int j = i - 1;
    while (j >= 0 && a[j] > key) {
      a[j + 1] = a[j];
      j--;
    }
    a[j + 1] = key;
  }
}

int main() {
  int numbers[${length}];
  for (int n = ${length}; n > 0; n--) numbers[${length} - n] = n;
  insertionSort(numbers, ${length});
}`;

/** From the request to a whole trace on the caller's side of the worker. */
export async function record(source: string, file?: string) {
  const { trace, done } = startRun({ source, file });
  const { status } = await done;
  if (status !== "finished") throw new Error(`The program ended as "${status}".`);
  return trace;
}
