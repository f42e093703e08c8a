function inBoth(a: number[], b: number[]): number[] {
  const both: number[] = [];
  for (let i = 0; i < a.length && i < b.length; i++) {
    if (a[i] === b[i]) both.push(a[i]);
  }
  return both;
}
