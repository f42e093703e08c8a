- exercise: finish-bubble-sort
  name: a selection sort
  passes: false
  source: |
    function bubbleSort(a) {
      for (let i = 0; i < a.length - 1; i++) {
        let min = i;
        for (let j = i + 1; j < a.length; j++) if (a[j] < a[min]) min = j;
        [a[i], a[min]] = [a[min], a[i]];
      }
    }
- exercise: finish-bubble-sort
  name: an insertion sort
  passes: false
  source: |
    function bubbleSort(a) {
      for (let i = 1; i < a.length; i++)
        for (let j = i; j > 0 && a[j - 1] > a[j]; j--) [a[j - 1], a[j]] = [a[j], a[j - 1]];
    }
- exercise: finish-bubble-sort
  name: swaps values that are not neighbours
  passes: false
  source: |
    function bubbleSort(a) {
      for (let i = 0; i < a.length; i++)
        for (let j = i + 1; j < a.length; j++) if (a[i] > a[j]) [a[i], a[j]] = [a[j], a[i]];
    }
- exercise: finish-bubble-sort
  name: passes from right to left
  passes: true
  source: |
    function bubbleSort(a) {
      for (let pass = 1; pass < a.length; pass++)
        for (let i = a.length - 1; i >= pass; i--)
          if (a[i] < a[i - 1]) a.splice(i - 1, 2, a[i], a[i - 1]);
    }
- exercise: bubble-stop-early
  name: an insertion sort
  passes: false
  source: |
    function bubbleSort(a) {
      for (let i = 1; i < a.length; i++)
        for (let j = i; j > 0 && a[j - 1] > a[j]; j--) [a[j - 1], a[j]] = [a[j], a[j - 1]];
    }
- exercise: bubble-stop-early
  name: stops early only in the first two passes
  passes: false
  source: |
    function bubbleSort(a: number[]): void {
      const n = a.length;
      for (let pass = 1; pass < n; pass++) {
        let swapped = false;
        for (let i = 0; i < n - pass; i++) {
          if (a[i] > a[i + 1]) {
            const held = a[i];
            a[i] = a[i + 1];
            a[i + 1] = held;
            swapped = true;
          }
        }
        if (!swapped && pass <= 2) return;
      }
    }
- exercise: bubble-stop-early
  name: passes each way in turn
  passes: true
  source: |
    function bubbleSort(a) {
      for (let pass = 0, swapped = true; swapped; pass++) {
        swapped = false;
        for (let k = 0; k < a.length - 1; k++) {
          const i = pass % 2 ? a.length - 2 - k : k;
          if (a[i] <= a[i + 1]) continue;
          [a[i], a[i + 1]] = [a[i + 1], a[i]];
          swapped = true;
        }
      }
    }
- exercise: bubble-stop-early
  name: never stops, and compares with Math.min
  passes: false
  source: |
    function bubbleSort(a) {
      for (let pass = 1; pass < a.length; pass++)
        for (let i = 0; i < a.length - pass; i++)
          [a[i], a[i + 1]] = [Math.min(a[i], a[i + 1]), Math.max(a[i], a[i + 1])];
    }
- exercise: fill-the-podium
  name: starts from a low guess
  passes: false
  source: |
    function podium(a: number[], k: number): void {
      for (let place = 0; place < k; place++) {
        let best = -1000;
        let at = place;
        for (let j = place; j < a.length; j++) {
          if (a[j] >= best) {
            best = a[j];
            at = j;
          }
        }
        a[at] = a[place];
        a[place] = best;
      }
    }
- exercise: selection-sort-bug
  name: copies back the result of another sort
  passes: false
  source: |
    function selectionSort(values) {
      const a = [...values];
      let out = [];
      for (const x of a) out = [...out.filter((y) => y <= x), x, ...out.filter((y) => y > x)];
      out.forEach((x, i) => (values[i] = x));
    }
- exercise: selection-sort-bug
  name: smallest to the front
  passes: false
  source: |
    function selectionSort(a) {
      for (let i = 0; i < a.length - 1; i++) {
        let min = i;
        for (let j = i + 1; j < a.length; j++) if (a[j] < a[min]) min = j;
        [a[i], a[min]] = [a[min], a[i]];
      }
    }
- exercise: selection-sort-bug
  name: makes a last pass over one value
  passes: true
  source: |
    function selectionSort(a: number[]): void {
      for (let last = a.length - 1; last >= 0; last--) {
        let max = last;
        for (let j = 0; j < last; j++) {
          if (a[j] > a[max]) {
            max = j;
          }
        }
        [a[last], a[max]] = [a[max], a[last]];
      }
    }
- exercise: insertion-sort-bugs
  name: never moves an empty word
  passes: false
  source: |
    function sortByLength(a: string[]): void {
      for (let i = 1; i < a.length; i++) {
        const key = a[i];
        let j = i - 1;
        while (key && j >= 0 && a[j].length > key.length) {
          a[j + 1] = a[j];
          j--;
        }
        a[j + 1] = key;
      }
    }
- exercise: insertion-sort-bugs
  name: knows lengths up to 9
  passes: false
  source: |
    function sortByLength(a) {
      const all = [...a];
      let next = 0;
      for (let n = 0; n < 10; n++) for (const word of all) if (word.length === n) a[next++] = word;
    }
- exercise: one-mark-changed
  name: stops at a mark of zero
  passes: false
  source: |
    function restore(a: number[], changed: number): void {
      const key = a[changed];
      let j = changed;
      while (a[j - 1] && a[j - 1] > key) {
        a[j] = a[j - 1];
        j--;
      }
      while (j < a.length - 1 && a[j + 1] < key) {
        a[j] = a[j + 1];
        j++;
      }
      a[j] = key;
    }
- exercise: one-mark-changed
  name: passes equal marks
  passes: false
  source: |
    function restore(a: number[], changed: number): void {
      const key = a[changed];
      let j = changed;
      while (j > 0 && a[j - 1] >= key) {
        a[j] = a[j - 1];
        j--;
      }
      while (j < a.length - 1 && a[j + 1] < key) {
        a[j] = a[j + 1];
        j++;
      }
      a[j] = key;
    }
- exercise: better-gaps
  name: a binary insertion sort
  passes: false
  source: |
    function shellSort(a) {
      for (let i = 1; i < a.length; i++) {
        let [lo, hi] = [0, i];
        while (lo < hi) {
          const mid = (lo + hi) >> 1;
          if (a[mid] > a[i]) hi = mid;
          else lo = mid + 1;
        }
        a.splice(lo, 0, a.splice(i, 1)[0]);
      }
    }
- exercise: better-gaps
  name: a merge sort
  passes: false
  source: |
    function shellSort(a) {
      if (a.length < 2) return;
      const left = a.slice(0, a.length >> 1);
      const right = a.slice(left.length);
      shellSort(left);
      shellSort(right);
      for (let k = 0; k < a.length; k++)
        a[k] = !right.length || (left.length && left[0] <= right[0]) ? left.shift() : right.shift();
    }
- exercise: shell-round-bug
  name: stops at a zero
  passes: false
  source: |
    function sortGroups(a: number[], gap: number): void {
      for (let i = gap; i < a.length; i++) {
        const key = a[i];
        let j = i;
        while (a[j - gap] && a[j - gap] > key) {
          a[j] = a[j - gap];
          j -= gap;
        }
        a[j] = key;
      }
    }

    function shellSort(a: number[]): void {
      let gap = Math.floor(a.length / 2);
      while (gap > 0) {
        sortGroups(a, gap);
        gap = Math.floor(gap / 2);
      }
    }
- exercise: shell-round-bug
  name: drops the last round
  passes: false
  source: |
    function sortGroups(a: number[], gap: number): void {
      for (let i = gap; i < a.length; i++) {
        const key = a[i];
        let j = i;
        while (j >= gap && a[j - gap] > key) {
          a[j] = a[j - gap];
          j -= gap;
        }
        a[j] = key;
      }
    }

    function shellSort(a: number[]): void {
      let gap = Math.floor(a.length / 2);
      while (gap > 1) {
        sortGroups(a, gap);
        gap = Math.floor(gap / 2);
      }
    }
- exercise: in-both-lists
  name: a table in place of a merge
  passes: false
  source: |
    function inBoth(a, b) {
      const seen = {};
      const both = [];
      for (const x of b) seen[x] = true;
      for (const x of a) if (seen[x]) both.push(x);
      return both;
    }
- exercise: in-both-lists
  name: stops at student 0
  passes: false
  source: |
    function inBoth(a: number[], b: number[]): number[] {
      const both: number[] = [];
      let i = 0;
      let j = 0;
      while (a[i] && b[j]) {
        if (a[i] < b[j]) {
          i++;
        } else if (b[j] < a[i]) {
          j++;
        } else {
          both.push(a[i]);
          i++;
          j++;
        }
      }
      return both;
    }
- exercise: in-both-lists
  name: searches with filter
  passes: false
  source: |
    function inBoth(a, b) {
      return a.filter((x) => b.filter((y) => y === x).length > 0);
    }
- exercise: in-both-lists
  name: tests a difference
  passes: true
  source: |
    function inBoth(a, b) {
      const both = [];
      for (let i = 0, j = 0; i < a.length && j < b.length; ) {
        const difference = a[i] - b[j];
        if (difference === 0) both.push(a[i]);
        if (difference <= 0) i++;
        if (difference >= 0) j++;
      }
      return both;
    }
- exercise: in-both-lists
  name: ready-made intersection
  passes: false
  source: |
    function inBoth(a, b) {
      return [...new Set(a).intersection(new Set(b))];
    }
- exercise: in-both-lists
  name: one walk, written with filter
  passes: true
  source: |
    function inBoth(a, b) {
      let j = 0;
      return a.filter((x) => {
        while (b[j] < x) j++;
        return b[j] === x;
      });
    }
- exercise: merge-sort-bug
  name: a binary insertion sort
  passes: false
  source: |
    function mergeSort(a) {
      for (let i = 1; i < a.length; i++) {
        let [lo, hi] = [0, i];
        while (lo < hi) {
          const mid = (lo + hi) >> 1;
          if (a[mid] > a[i]) hi = mid;
          else lo = mid + 1;
        }
        a.splice(lo, 0, a.splice(i, 1)[0]);
      }
    }
- exercise: merge-sort-bug
  name: sorts copies of the halves
  passes: true
  source: |
    function mergeSort(a) {
      if (a.length < 2) return;
      const left = a.slice(0, a.length >> 1);
      const right = a.slice(left.length);
      mergeSort(left);
      mergeSort(right);
      for (let k = 0; k < a.length; k++)
        a[k] = !right.length || (left.length && left[0] <= right[0]) ? left.shift() : right.shift();
    }
- exercise: closest-finish
  name: starts from a high guess
  passes: false
  source: |
    function smallestGap(times: number[]): number {
      const inOrder = times.toSorted((x, y) => x - y);
      let best = 99999;
      for (let i = 1; i < inOrder.length; i++) {
        best = Math.min(best, inOrder[i] - inOrder[i - 1]);
      }
      return best;
    }
- exercise: closest-finish
  name: a selection sort made of built-ins
  passes: false
  source: |
    function smallestGap(times) {
      const rest = [...times];
      const take = () => rest.splice(rest.indexOf(Math.min(...rest)), 1)[0];
      let [best, previous] = [Infinity, take()];
      while (rest.length > 0) {
        const time = take();
        [best, previous] = [Math.min(best, time - previous), time];
      }
      return best;
    }
- exercise: closest-finish
  name: rounds to whole seconds
  passes: false
  source: |
    function smallestGap(times: number[]): number {
      const inOrder = Int32Array.from(times).sort();
      let best = Infinity;
      for (let i = 1; i < inOrder.length; i++) {
        best = Math.min(best, inOrder[i] - inOrder[i - 1]);
      }
      return best;
    }
- exercise: better-pivot
  name: a merge sort
  passes: false
  source: |
    function quickSort(a) {
      if (a.length < 2) return;
      const left = a.slice(0, a.length >> 1);
      const right = a.slice(left.length);
      quickSort(left);
      quickSort(right);
      for (let k = 0; k < a.length; k++)
        a[k] = !right.length || (left.length && left[0] <= right[0]) ? left.shift() : right.shift();
    }
- exercise: better-pivot
  name: a binary insertion sort
  passes: false
  source: |
    function quickSort(a) {
      for (let i = 1; i < a.length; i++) {
        let [lo, hi] = [0, i];
        while (lo < hi) {
          const mid = (lo + hi) >> 1;
          if (a[mid] > a[i]) hi = mid;
          else lo = mid + 1;
        }
        a.splice(lo, 0, a.splice(i, 1)[0]);
      }
    }
- exercise: better-pivot
  name: skips ranges that are in order
  passes: false
  source: |
    function quickSort(
      a: number[],
      lo = 0,
      hi = a.length - 1,
    ): void {
      if (lo >= hi) return;
      const part = a.slice(lo, hi + 1);
      if (part.every((x, i) => i === 0 || part[i - 1] <= x)) return;
      if (part.every((x, i) => i === 0 || part[i - 1] >= x))
        return void a.splice(lo, part.length, ...part.reverse());
      const p = partition(a, lo, hi);
      quickSort(a, lo, p - 1);
      quickSort(a, p + 1, hi);
    }

    // Returns where the pivot ends up.
    function partition(
      a: number[],
      lo: number,
      hi: number,
    ): number {
      const pivot = a[hi];
      let i = lo;
      for (let j = lo; j < hi; j++) {
        if (a[j] < pivot) {
          [a[i], a[j]] = [a[j], a[i]];
          i++;
        }
      }
      [a[i], a[hi]] = [a[hi], a[i]];
      return i;
    }
- exercise: better-pivot
  name: partitions with filter
  passes: true
  source: |
    function quickSort(a) {
      if (a.length < 2) return;
      const pivot = a[a.length >> 1];
      const [less, more] = [a.filter((x) => x < pivot), a.filter((x) => x > pivot)];
      const equal = Array(a.length - less.length - more.length).fill(pivot);
      quickSort(less);
      quickSort(more);
      a.splice(0, a.length, ...less, ...equal, ...more);
    }
- exercise: quickselect
  name: counts small values
  passes: false
  source: |
    function select(a, k) {
      const count = Array(1000).fill(0);
      for (const value of a) count[value]++;
      for (let value = 0; value < 1000; value++) if ((k -= count[value]) < 0) return value;
    }
- exercise: add-to-a-heap
  name: stops at a parent of zero
  passes: false
  source: |
    function add(heap: number[], value: number): void {
      heap.push(value);
      let i = heap.length - 1;
      while (i > 0) {
        const parent = Math.floor((i - 1) / 2);
        if (!heap[parent] || heap[parent] >= heap[i]) return;
        [heap[parent], heap[i]] = [heap[i], heap[parent]];
        i = parent;
      }
    }
- exercise: add-to-a-heap
  name: takes the heap for a sorted array
  passes: false
  source: |
    function add(heap, value) {
      let i = heap.length;
      heap.push(value);
      if (heap.length > 50) {
        let lo = 0;
        while (lo < i) {
          const mid = (lo + i) >> 1;
          if (heap[mid] > value) lo = mid + 1;
          else i = mid;
        }
        heap.splice(lo, 0, heap.pop());
        return;
      }
      for (let p; i > 0 && heap[(p = (i - 1) >> 1)] < value; i = p) [heap[p], heap[i]] = [value, heap[p]];
    }
- exercise: is-it-a-heap
  name: takes a child of zero for none
  passes: false
  source: |
    function isHeap(a: number[]): boolean {
      for (let i = 0; i < a.length; i++) {
        const left = 2 * i + 1;
        const right = 2 * i + 2;
        if (a[left] && a[left] > a[i]) return false;
        if (a[right] && a[right] > a[i]) return false;
      }
      return true;
    }
- exercise: is-it-a-heap
  name: checks only four parents
  passes: false
  source: |
    function isHeap(a: number[]): boolean {
      for (let i = 0; i < 4; i++) {
        const left = 2 * i + 1;
        const right = 2 * i + 2;
        if (left < a.length && a[left] > a[i]) return false;
        if (right < a.length && a[right] > a[i]) return false;
      }
      return true;
    }
- exercise: radix-sort-bugs
  name: always makes seven rounds
  passes: false
  source: |
    function radixSort(a: number[]): void {
      let max = 0;
      for (const value of a) max = Math.max(max, value);

      for (let place = 1; place <= 1e6; place *= 10) {
        const buckets: number[][] = [];
        for (let d = 0; d < 10; d++) buckets.push([]);

        for (const value of a) {
          const digit = Math.floor(value / place) % 10;
          buckets[digit].push(value);
        }

        let next = 0;
        for (const bucket of buckets) {
          for (let k = 0; k < bucket.length; k++) {
            a[next] = bucket[k];
            next++;
          }
        }
      }
    }
- exercise: radix-sort-bugs
  name: finds the largest before every round
  passes: true
  source: |
    function radixSort(a: number[]): void {
      let max = 0;
      for (const value of a) max = Math.max(max, value);

      for (let place = 1; place <= Math.max(0, ...a); place *= 10) {
        const buckets: number[][] = [];
        for (let d = 0; d < 10; d++) buckets.push([]);

        for (const value of a) {
          const digit = Math.floor(value / place) % 10;
          buckets[digit].push(value);
        }

        let next = 0;
        for (const bucket of buckets) {
          for (let k = 0; k < bucket.length; k++) {
            a[next] = bucket[k];
            next++;
          }
        }
      }
    }
- exercise: sort-temperatures
  name: a selection sort made of built-ins
  passes: false
  source: |
    function sortTemperatures(a) {
      const rest = a.splice(0);
      while (rest.length > 0) a.push(...rest.splice(rest.indexOf(Math.min(...rest)), 1));
    }
- exercise: league-table
  name: weighs the rules in one sum
  passes: false
  source: |
    function byRank(x, y) {
      return 1e6 * (y.points - x.points) + 2 * (x.conceded - y.conceded) + x.name.localeCompare(y.name);
    }
- exercise: league-table
  name: compares three letters of the name
  passes: false
  source: |
    function byRank(x, y) {
      const [p, q] = [x.name.slice(0, 3), y.name.slice(0, 3)];
      return y.points - x.points || x.conceded - y.conceded || p.localeCompare(q);
    }
- exercise: median-lap
  name: pads to three digits
  passes: false
  source: |
    function median(times: number[]): number {
      const inOrder = times.slice();
      inOrder.sort((x, y) => x.toFixed(2).padStart(6, "0").localeCompare(y.toFixed(2).padStart(6, "0")));
      const middle = Math.floor(inOrder.length / 2);
      return inOrder[middle];
    }
