/** One saved sort serves every lab in the book. */
export const OWN_SORT_ID = "lab/own-sort";

/** It works, so the first report has something to say, and it leaves room to do better. */
export const STARTER = `// Sort a, smallest first.
function sort(a: number[]): void {
  for (let i = 0; i < a.length; i++) {
    for (let j = i + 1; j < a.length; j++) {
      if (a[j] < a[i]) {
        [a[i], a[j]] = [a[j], a[i]];
      }
    }
  }
}
`;
