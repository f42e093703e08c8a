import type { LanguageName } from "../../../machine/request.ts";

/** One saved sort in each language serves every lab in the book. */
export const OWN_SORT_ID = "lab/own-sort";

export const FILES: Record<LanguageName, string> = { typescript: "sort.ts", cpp: "sort.cpp" };

/** It works, so the first report has something to say, and it leaves room to do better. */
export const STARTERS: Record<LanguageName, string> = {
  typescript: `// Sort a, smallest first.
function sort(a: number[]): void {
  for (let i = 0; i < a.length; i++) {
    for (let j = i + 1; j < a.length; j++) {
      if (a[j] < a[i]) {
        [a[i], a[j]] = [a[j], a[i]];
      }
    }
  }
}
`,
  cpp: `#include <utility>
using namespace std;

// Sort the n values of a, smallest first.
void sort(int a[], int n) {
  for (int i = 0; i < n; i++) {
    for (int j = i + 1; j < n; j++) {
      if (a[j] < a[i]) {
        swap(a[i], a[j]);
      }
    }
  }
}
`,
};
