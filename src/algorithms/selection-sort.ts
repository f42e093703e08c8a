export function selectionSort(a: number[]): void {
  for (let i = 0; i < a.length - 1; i++) {
    // Find where the smallest remaining value is.
    // #say The smallest value so far is {a[min]}, at index {min}.
    let min = i;
    for (let j = i + 1; j < a.length; j++) {
      if (a[j] < a[min]) {
        min = j;
      }
    }
    // #say if true: The smallest value left, {a[min]}, is at index {min} but belongs at {i}.
    // #say if false: The smallest value left, {a[i]}, is at index {i} already: nothing moves.
    if (min !== i) {
      [a[i], a[min]] = [a[min], a[i]];
    }
  }
}
