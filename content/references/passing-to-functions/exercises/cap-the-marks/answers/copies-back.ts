function cap(marks: number[], limit: number) {
  const capped: number[] = [];
  for (const mark of marks) {
    capped.push(Math.min(mark, limit));
  }
  marks.length = 0;
  marks.push(...capped);
}

const late = [72, 35, 58];
cap(late, 40);
console.log(late);
