- exercise: any-repeats
  name: allocates a block only for show
  passes: false
  source: |
    import { alloc, free } from "stepbook";
    function anyRepeats(rolls, sides) {
      free(alloc(1));
      return new Set(rolls).size < rolls.length;
    }
- exercise: any-repeats
  name: has room for a hundred faces
  passes: false
  source: |
    import { alloc, free } from "stepbook";
    function anyRepeats(rolls, sides) {
      const seen = alloc(101);
      for (let i = 0; i < seen.length; i++) seen[i] = 0;
      let found = false;
      for (const face of rolls) if (seen[face]++ > 0) found = true;
      free(seen);
      return found;
    }
- exercise: any-repeats
  name: keeps the faces in the bits of one slot
  passes: false
  source: |
    import { alloc, free } from "stepbook";
    function anyRepeats(rolls, sides) {
      const seen = alloc(1);
      seen[0] = 0;
      let found = false;
      for (const face of rolls) {
        if (seen[0] & (1 << face)) found = true;
        seen[0] |= 1 << face;
      }
      free(seen);
      return found;
    }
- exercise: any-repeats
  name: keeps a list of the faces in its block
  passes: true
  source: |
    import { alloc, free } from "stepbook";
    function anyRepeats(rolls, sides) {
      const seen = alloc(rolls.length);
      let found = false;
      rolls.forEach((face, i) => {
        for (let j = 0; j < i; j++) if (seen[j] === face) found = true;
        seen[i] = face;
      });
      free(seen);
      return found;
    }
- exercise: join-two-blocks
  name: takes a zero for the end of the first block
  passes: false
  source: |
    import { alloc, free } from "stepbook";
    function join(a, b) {
      const both = alloc(a.length + b.length);
      for (let i = 0; i < a.length + b.length; i++) both[i] = (i < a.length && a[i]) || b[i - a.length];
      return both;
    }
- exercise: join-two-blocks
  name: loses the signs
  passes: false
  source: |
    import { alloc, free } from "stepbook";
    function join(a, b) {
      const both = alloc(a.length + b.length);
      for (let i = 0; i < a.length + b.length; i++) both[i] = Math.abs(i < a.length ? a[i] : b[i - a.length]);
      return both;
    }
- exercise: thrifty-growth
  name: doubles while it is small
  passes: false
  source: |
    const grow = (capacity) => (capacity > 10 && capacity < 100 ? capacity * 2 : Math.floor(capacity * 1.25) + 1);
- exercise: thrifty-growth
  name: has no rule for middling sizes
  passes: false
  source: |
    function grow(capacity) {
      if (capacity <= 10) return capacity + 2;
      if (capacity > 100) return Math.floor(capacity * 1.25);
    }
- exercise: repair-double-free
  name: hands back the loan for a width of zero
  passes: false
  source: |
    import { alloc, free } from "stepbook";
    function padded(a, width) {
      if (width === 0) return a;
      const result = alloc(Math.max(a.length, width));
      for (let i = 0; i < result.length; i++) result[i] = i < a.length ? a[i] : 0;
      return result;
    }
- exercise: repair-double-free
  name: keeps only positive values
  passes: false
  source: |
    import { alloc, free } from "stepbook";
    function padded(a, width) {
      const result = alloc(Math.max(a.length, width));
      for (let i = 0; i < result.length; i++) result[i] = i < a.length && a[i] > 0 ? a[i] : 0;
      return result;
    }
- exercise: repair-leak
  name: does without blocks
  passes: false
  source: |
    import { alloc, free } from "stepbook";
    const choose = (n, k) => (k === 0 ? 1 : (choose(n - 1, k - 1) * n) / k);
- exercise: repair-leak
  name: frees only short rows
  passes: false
  source: |
    import { alloc, free } from "stepbook";
    function choose(n, k) {
      let row = alloc(1);
      row[0] = 1;
      for (let r = 1; r <= n; r++) {
        const next = alloc(r + 1);
        next[0] = next[r] = 1;
        for (let i = 1; i < r; i++) next[i] = row[i - 1] + row[i];
        if (r < 10) free(row);
        row = next;
      }
      const answer = row[k];
      free(row);
      return answer;
    }
- exercise: repair-leak
  name: works in one block
  passes: true
  source: |
    import { alloc, free } from "stepbook";
    function choose(n, k) {
      const row = alloc(n + 1);
      for (let r = 0; r <= n; r++) {
        row[r] = 1;
        for (let i = r - 1; i > 0; i--) row[i] += row[i - 1];
      }
      const answer = row[k];
      free(row);
      return answer;
    }
- exercise: repair-out-of-bounds
  name: empties the array that it was lent
  passes: false
  source: |
    import { alloc, free } from "stepbook";
    function backwards(values) {
      const n = values.length;
      const result = alloc(n);
      for (let i = 0; i < n; i++) result[i] = values.pop();
      return result;
    }
- exercise: repair-out-of-bounds
  name: stops at a zero
  passes: false
  source: |
    import { alloc, free } from "stepbook";
    function backwards(values) {
      const n = values.length;
      const result = alloc(n);
      for (let i = 0; values[i]; i++) result[n - 1 - i] = values[i];
      return result;
    }
- exercise: repair-uninitialised
  name: does without the block
  passes: false
  source: |
    import { alloc, free } from "stepbook";
    const spentBy = (costs, days) => costs.slice(0, days).reduce((a, b) => a + b, 0);
- exercise: repair-uninitialised
  name: stops at a day that cost nothing
  passes: false
  source: |
    import { alloc, free } from "stepbook";
    function spentBy(costs, days) {
      const totals = alloc(costs.length + 1);
      totals[0] = 0;
      for (let d = 0; costs[d]; d++) totals[d + 1] = totals[d] + costs[d];
      const answer = totals[days];
      free(totals);
      return answer;
    }
- exercise: repair-use-after-free
  name: does without blocks
  passes: false
  source: |
    import { alloc, free } from "stepbook";
    const leader = (annSpeed, benSpeed) => 2 * Math.max(annSpeed, benSpeed);
- exercise: list-create
  name: refuses a value of zero
  passes: false
  source: |
    import { alloc, free } from "stepbook";
    const createList = (capacity) => ({ data: alloc(capacity), capacity, size: 0 });
    function get(list, index) {
      if (index < 0 || index >= list.size || !list.data[index]) throw new Error("No such index");
      return list.data[index];
    }
    const dispose = (list) => free(list.data);
- exercise: list-create
  name: refuses -1 and no other negative index
  passes: false
  source: |
    import { alloc, free } from "stepbook";
    const createList = (capacity) => ({ data: alloc(capacity), capacity, size: 0 });
    function get(list, index) {
      if (index === -1 || index >= list.size) throw new Error("No such index");
      return list.data[index];
    }
    const dispose = (list) => free(list.data);
- exercise: list-create
  name: frees nothing when there are no slots
  passes: false
  source: |
    import { alloc, free } from "stepbook";
    const createList = (capacity) => ({ data: alloc(capacity), capacity, size: 0 });
    function get(list, index) {
      if (index < 0 || index >= list.size) throw new Error("No such index");
      return list.data[index];
    }
    const dispose = (list) => list.capacity > 0 && free(list.data);
- exercise: list-create
  name: has one list for everyone
  passes: false
  source: |
    import { alloc, free } from "stepbook";
    const only = { size: 0 };
    const createList = (capacity) => Object.assign(only, { data: alloc(capacity), capacity });
    function get(list, index) {
      if (index < 0 || index >= list.size) throw new Error("No such index");
      return list.data[index];
    }
    const dispose = (list) => free(list.data);
- exercise: list-resize
  name: stops copying at a zero
  passes: false
  source: |
    import { alloc, free } from "stepbook";
    function resize(list, capacity) {
      const fresh = alloc(capacity);
      for (let i = 0; i < list.size && list.data[i]; i++) fresh[i] = list.data[i];
      free(list.data);
      list.data = fresh;
      list.capacity = fresh.length;
    }
- exercise: list-resize
  name: never makes a block with no slots
  passes: false
  source: |
    import { alloc, free } from "stepbook";
    function resize(list, capacity) {
      const fresh = alloc(capacity || 1);
      for (let i = 0; i < list.size; i++) fresh[i] = list.data[i];
      free(list.data);
      list.data = fresh;
      list.capacity = fresh.length;
    }
- exercise: list-push-pop
  name: takes a last value of zero for an empty list
  passes: false
  source: |
    import { alloc, free } from "stepbook";
    function resize(list, capacity) {
      const fresh = alloc(capacity);
      for (let i = 0; i < list.size; i++) fresh[i] = list.data[i];
      free(list.data);
      list.data = fresh;
      list.capacity = fresh.length;
    }
    function push(list, value) {
      if (list.size === list.capacity) resize(list, 2 * list.capacity || 1);
      list.data[list.size++] = value;
    }
    function pop(list) {
      if (list.size === 0 || !list.data[list.size - 1]) throw new Error("Empty");
      return list.data[--list.size];
    }
- exercise: list-push-pop
  name: will not push a zero
  passes: false
  source: |
    import { alloc, free } from "stepbook";
    function resize(list, capacity) {
      const fresh = alloc(capacity);
      for (let i = 0; i < list.size; i++) fresh[i] = list.data[i];
      free(list.data);
      list.data = fresh;
      list.capacity = fresh.length;
    }
    function push(list, value) {
      if (!value) return;
      if (list.size === list.capacity) resize(list, 2 * list.capacity || 1);
      list.data[list.size++] = value;
    }
    function pop(list) {
      if (list.size === 0) throw new Error("Empty");
      return list.data[--list.size];
    }
- exercise: list-insert-remove
  name: removes the first equal value
  passes: false
  source: |
    import { alloc, free } from "stepbook";
    function resize(list, capacity) {
      const fresh = alloc(capacity);
      for (let i = 0; i < list.size; i++) fresh[i] = list.data[i];
      free(list.data);
      list.data = fresh;
      list.capacity = fresh.length;
    }
    function insert(list, index, value) {
      if (list.size === list.capacity) resize(list, 2 * list.capacity || 1);
      for (let i = list.size++; i > index; i--) list.data[i] = list.data[i - 1];
      list.data[index] = value;
    }
    function remove(list, index) {
      const value = list.data[index];
      index = 0;
      while (list.data[index] !== value) index++;
      for (let i = index + 1; i < list.size; i++) list.data[i - 1] = list.data[i];
      list.size--;
      return value;
    }
- exercise: list-insert-remove
  name: grows by three slots
  passes: false
  source: |
    import { alloc, free } from "stepbook";
    function resize(list, capacity) {
      const fresh = alloc(capacity);
      for (let i = 0; i < list.size; i++) fresh[i] = list.data[i];
      free(list.data);
      list.data = fresh;
      list.capacity = fresh.length;
    }
    function insert(list, index, value) {
      if (list.size === list.capacity) resize(list, list.capacity ? list.capacity + 3 : 1);
      for (let i = list.size++; i > index; i--) list.data[i] = list.data[i - 1];
      list.data[index] = value;
    }
    function remove(list, index) {
      const value = list.data[index];
      for (let i = index + 1; i < list.size; i++) list.data[i - 1] = list.data[i];
      list.size--;
      return value;
    }
