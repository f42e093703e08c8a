function cap(marks: number[], limit: number) {
  for (let mark of marks) {
    mark = Math.min(mark, limit);
  }
}

const late = [72, 35, 58];
cap(late, 40);
console.log(late);
