function inBoth(a: number[], b: number[]): number[] {
  const both: number[] = [];
  for (let i = 0; i < a.length; i++) {
    for (let j = 0; j < b.length; j++) {
      if (a[i] === b[j]) both.push(a[i]);
    }
  }
  return both;
}

console.log(inBoth([2, 5, 7, 9], [1, 2, 3, 7, 8]));
