function restore(a: number[], changed: number): void {
  // Your code here.
}

const marks = [35, 42, 71, 58, 64, 80];
restore(marks, 2);
console.log(marks);
