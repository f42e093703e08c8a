function inBoth(a: number[], b: number[]): number[] {
  const both: number[] = [];
  let j = 0;
  for (const student of a) {
    while (j < b.length && b[j] < student) j++;
    if (b[j] === student) both.push(student);
  }
  return both;
}
