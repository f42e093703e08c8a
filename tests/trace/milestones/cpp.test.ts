import { expect, test } from "vitest";
import { followCue } from "../../../src/features/stepper/rules/cue.ts";
import { run } from "../../../src/machine/run.ts";
import { narrate } from "../../../src/trace/narration.ts";
import type { Trace } from "../../../src/trace/trace.ts";
import { algorithm, statesOf, traceOf } from "../traces.ts";
import { kindsIn, rowsOf, sentencesOf } from "./summaries.ts";

const EIGHT = [5, 8, 2, 7, 4, 3, 6, 1];

async function cppTrace(functions: string, main: string): Promise<Trace> {
  const source = `#include <iostream>
#include <vector>
using namespace std;
${functions}
int main() {
  ${main}
  return 0;
}`;
  const { trace, outcome } = await run({ file: "main.cpp", source });
  expect(outcome.problems).toEqual([]);
  return trace;
}

const told = (trace: Trace): string[] => statesOf(trace).map(({ step }) => narrate(trace, step));

const ARRAY = `int a[] = {${EIGHT}};`;
const VECTOR = `vector<int> a = {${EIGHT}};`;
const PRINT = 'for (int x : a) cout << x << " ";';

const SORTS: [twin: string, functions: string, main: string, sentence: string][] = [
  [
    "bubble-sort",
    `void sortAll(int a[], int n) {
      for (int i = 0; i < n - 1; i++) {
        for (int j = 0; j < n - i - 1; j++) {
          if (a[j] > a[j + 1]) {
            swap(a[j], a[j + 1]);
          }
        }
      }
    }`,
    `${ARRAY}\nsortAll(a, 8);\n${PRINT}`,
    "`a[1]` = 8 is greater than `a[2]` = 2, so they swap places.",
  ],
  [
    "insertion-sort",
    `void sortAll(vector<int>& a) {
      for (int i = 1; i < (int)a.size(); i++) {
        int key = a[i];
        int j = i - 1;
        while (j >= 0 && a[j] > key) {
          a[j + 1] = a[j];
          j--;
        }
        a[j + 1] = key;
      }
    }`,
    `${VECTOR}\nsortAll(a);\n${PRINT}`,
    "`a[1]` = 8 is greater than `key` = 2, so 8 shifts right, to `a[2]`.",
  ],
  [
    "merge-sort",
    `void join(vector<int>& a, int l, int m, int r) {
      vector<int> L(m - l + 1), R(r - m);
      for (int i = 0; i <= m - l; i++) L[i] = a[l + i];
      for (int j = 0; j < r - m; j++) R[j] = a[m + 1 + j];
      int i = 0, j = 0, k = l;
      while (i <= m - l && j < r - m) {
        if (L[i] <= R[j]) {
          a[k++] = L[i++];
        } else {
          a[k++] = R[j++];
        }
      }
      while (i <= m - l) a[k++] = L[i++];
      while (j < r - m) a[k++] = R[j++];
    }
    void sortAll(vector<int>& a, int l, int r) {
      if (l >= r) return;
      int m = l + (r - l) / 2;
      sortAll(a, l, m);
      sortAll(a, m + 1, r);
      join(a, l, m, r);
    }`,
    `${VECTOR}\nsortAll(a, 0, 7);\n${PRINT}`,
    "`L[0]` = 5 is at most `R[0]` = 8, so 5 goes next, into `a[0]`.",
  ],
  [
    "quick-sort",
    `void exchange(int* x, int* y) {
      int t = *x;
      *x = *y;
      *y = t;
    }
    int split(int a[], int low, int high) {
      int pivot = a[high];
      int i = low - 1;
      for (int j = low; j < high; j++) {
        if (a[j] < pivot) {
          i++;
          exchange(&a[i], &a[j]);
        }
      }
      exchange(&a[i + 1], &a[high]);
      return i + 1;
    }
    void sortAll(int a[], int low, int high) {
      if (low < high) {
        int p = split(a, low, high);
        sortAll(a, low, p - 1);
        sortAll(a, p + 1, high);
      }
    }`,
    `${ARRAY}\nsortAll(a, 0, 7);\n${PRINT}`,
    "`a[2]` = 2 is less than `pivot` = 5, so this branch runs.",
  ],
];

test.each(SORTS)(
  "a textbook's %s reads as its twin does",
  async (twin, functions, main, sentence) => {
    const [cpp, ts] = [await cppTrace(functions, main), await traceOf(algorithm(twin), EIGHT)];
    expect(kindsIn(cpp)).toBe(kindsIn(ts));
    expect(sentencesOf(cpp)).toEqual(sentencesOf(ts));
    expect(rowsOf(cpp)).toEqual(rowsOf(ts));
    expect(told(cpp)).toContain(sentence);
    if (!/bubble|quick/.test(twin)) return;
    const swapped = (trace: Trace) => {
      const followed = followCue(trace, { at: "swap 2" });
      return "step" in followed && trace.countsAt(followed.step);
    };
    expect(swapped(cpp)).toEqual(swapped(ts));
  },
);

test("a binary search has its probes, and their reasons", async () => {
  const trace = await cppTrace(
    `int look(const int a[], int n, int x) {
      int low = 0, high = n - 1;
      while (low <= high) {
        int mid = low + (high - low) / 2;
        if (a[mid] == x) return mid;
        if (a[mid] < x)
          low = mid + 1;
        else
          high = mid - 1;
      }
      return -1;
    }`,
    "int a[] = {1, 3, 5, 7, 9, 11, 13};\ncout << look(a, 7, 9);",
  );
  expect(sentencesOf(trace)).toEqual([
    "Probe 1: `a[3]` = 7 is less than 9, so the target cannot be to the left: `low` moves to 4.",
    "Probe 2: `a[5]` = 11 is greater than 9, so the target cannot be to the right: `high` moves to 4.",
    "Probe 3: `a[4]` = 9 equals `x` = 9.",
  ]);
});

test("a growing array has its resizes", async () => {
  const trace = await cppTrace(
    `class List {
      int* data = new int[1];
      int size = 0, capacity = 1;
    public:
      ~List() { delete[] data; }
      void push(int value) {
        if (size == capacity) {
          int* bigger = new int[capacity * 2];
          for (int i = 0; i < size; i++) bigger[i] = data[i];
          delete[] data;
          data = bigger;
          capacity *= 2;
        }
        data[size++] = value;
      }
    };`,
    "List list;\nfor (int i = 0; i < 5; i++) list.push(10 * i);",
  );
  expect(kindsIn(trace)).toBe("3 resize");
  expect(sentencesOf(trace)[2]).toBe(
    "Resize 3 moves the values from 4 slots to 8, at a cost of 4 writes.",
  );
});
