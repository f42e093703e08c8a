function bubbleSort(a: number[]): void {
  const n = a.length;
  for (let pass = 1; pass < n; pass++) {
    // Your pass goes here.
  }
}

const numbers = [5, 1, 4, 2];
bubbleSort(numbers);
console.log(numbers);
