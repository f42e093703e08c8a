function cap(marks: number[], limit: number) {
  for (let i = 0; i < marks.length; i++) {
    marks[i] = limit;
  }
}

const late = [72, 35, 58];
cap(late, 40);
console.log(late);
