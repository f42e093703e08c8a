/** Algorithms as different beginners write them from memory. No name here is the book's. */

const SWAP = "function exchange(v, x, y) { const t = v[x]; v[x] = v[y]; v[y] = t; }\n";

export const BUBBLE = {
  "with a helper": `${SWAP}function bubble(nums) {
    for (let pass = 0; pass < nums.length; pass++)
      for (let k = 0; k < nums.length - 1 - pass; k++) if (nums[k] > nums[k + 1]) exchange(nums, k, k + 1);
  }`,
  "until nothing moves": `function tidy(list) {
    let again = true;
    while (again) {
      again = false;
      let p = 1;
      while (p < list.length) {
        if (list[p] < list[p - 1]) { const t = list[p]; list[p] = list[p - 1]; list[p - 1] = t; again = true; }
        p++;
      }
    }
    return list;
  }`,
  "from the other end": `function rise(v) {
    for (let done = 0; done < v.length - 1; done++)
      for (let k = v.length - 1; k > done; k--) if (v[k - 1] - v[k] > 0) [v[k], v[k - 1]] = [v[k - 1], v[k]];
  }`,
  "on a copy, counting swaps": `const bigger = (x, y) => x > y;
  function sorted(given) {
    const v = [...given];
    let swaps = 0;
    for (let top = v.length - 1; top > 0; top--)
      for (let k = 0; k < top; k++) if (bigger(v[k], v[k + 1])) { [v[k], v[k + 1]] = [v[k + 1], v[k]]; swaps++; }
    return swaps < 0 ? [] : v;
  }`,
};

export const SELECTION = {
  "with two helpers": `${SWAP}function smallestFrom(v, from) {
    let best = from;
    for (let k = from + 1; k < v.length; k++) if (v[k] < v[best]) best = k;
    return best;
  }
  function selSort(v) { for (let s = 0; s < v.length - 1; s++) exchange(v, s, smallestFrom(v, s)); }`,
  "largest to the end": `function pick(xs) {
    let last = xs.length - 1;
    while (last > 0) {
      let big = xs[0], where = 0;
      for (let k = 1; k <= last; k++) if (xs[k] >= big) { big = xs[k]; where = k; }
      xs[where] = xs[last];
      xs[last] = big;
      last--;
    }
  }`,
  "swapping as it goes": `function order(d) {
    for (let x = 0; x < d.length; x++)
      for (let y = x + 1; y < d.length; y++) if (d[x] > d[y]) { let t = d[x]; d[x] = d[y]; d[y] = t; }
  }`,
};

export const INSERTION = {
  "by shifting": `function cards(hand) {
    for (let c = 1; c < hand.length; c++) {
      let card = hand[c], s = c - 1;
      while (s >= 0 && hand[s] > card) { hand[s + 1] = hand[s]; s--; }
      hand[s + 1] = card;
    }
  }`,
  "by swapping": `${SWAP}function sink(v, k) { while (k > 0 && v[k] < v[k - 1]) { exchange(v, k, k - 1); k--; } }
  function insSort(v) { for (let k = 1; k < v.length; k++) sink(v, k); }`,
  "from the other end": `function backwards(v) {
    for (let k = v.length - 2; k >= 0; k--) {
      const cur = v[k];
      let p = k;
      for (; p < v.length - 1; p++) { if (v[p + 1] >= cur) break; v[p] = v[p + 1]; }
      v[p] = cur;
    }
  }`,
};

export const MERGE = {
  "by slices": `function combine(x, y) {
    const out = [];
    let p = 0, q = 0;
    while (p < x.length && q < y.length) out.push(x[p] <= y[q] ? x[p++] : y[q++]);
    return out.concat(x.slice(p), y.slice(q));
  }
  function msort(arr) {
    if (arr.length <= 1) return arr;
    const h = Math.floor(arr.length / 2);
    const one = msort(arr.slice(0, h));
    const two = msort(arr.slice(h));
    return combine(one, two);
  }`,
  "with two copies": `function join(A, p, q, r) {
    const L = A.slice(p, q + 1), R = A.slice(q + 1, r + 1);
    let x = 0, y = 0;
    for (let k = p; k <= r; k++) A[k] = y >= R.length || (x < L.length && L[x] <= R[y]) ? L[x++] : R[y++];
  }
  function split(A, p, r) {
    if (p < r) { const q = Math.floor((p + r) / 2); split(A, p, q); split(A, q + 1, r); join(A, p, q, r); }
  }
  function main(A) { split(A, 0, A.length - 1); }`,
  "half open": `function go(v, s, e) {
    if (e - s < 2) return;
    const c = (s + e) >> 1;
    go(v, s, c);
    go(v, c, e);
    const t = [];
    let x = s, y = c;
    while (x < c || y < e) { if (y === e || (x < c && v[x] <= v[y])) t.push(v[x++]); else t.push(v[y++]); }
    for (let k = 0; k < t.length; k++) v[s + k] = t[k];
  }
  function main(v) { go(v, 0, v.length); }`,
  "writing back into its argument": `function ms(v) {
    if (v.length < 2) return;
    const x = v.slice(0, v.length >> 1), y = v.slice(v.length >> 1);
    ms(x);
    ms(y);
    for (let k = 0; k < v.length; k++) v[k] = !y.length || (x.length && x[0] <= y[0]) ? x.shift() : y.shift();
  }`,
};

export const QUICK = {
  "by filter": `function qs(arr) {
    if (arr.length <= 1) return arr;
    const chosen = arr[0];
    const small = arr.slice(1).filter((x) => x < chosen);
    const big = arr.slice(1).filter((x) => x >= chosen);
    return [...qs(small), chosen, ...qs(big)];
  }`,
  "by pushing": `function qs(items) {
    if (items.length < 2) return items;
    const p = items[items.length - 1], under = [], over = [];
    for (let k = 0; k < items.length - 1; k++) { if (items[k] < p) under.push(items[k]); else over.push(items[k]); }
    return qs(under).concat([p], qs(over));
  }`,
  "in place": `${SWAP}function divide(v, s, e) {
    const x = v[e];
    let wall = s - 1;
    for (let k = s; k < e; k++) if (v[k] <= x) exchange(v, ++wall, k);
    exchange(v, wall + 1, e);
    return wall + 1;
  }
  function qs(v, s, e) { if (s < e) { const w = divide(v, s, e); qs(v, s, w - 1); qs(v, w + 1, e); } }
  function main(v) { qs(v, 0, v.length - 1); }`,
  "with no variable for the pivot": `${SWAP}function qs(v, s, e) {
    if (s >= e) return;
    let w = s;
    for (let k = s + 1; k <= e; k++) if (v[k] < v[s]) exchange(v, ++w, k);
    exchange(v, s, w);
    qs(v, s, w - 1);
    qs(v, w + 1, e);
  }
  function main(v) { qs(v, 0, v.length - 1); }`,
};

export const BINARY_SEARCH = {
  "in a loop": `function main(xs, want) {
    const n = xs.length;
    let bottom = 0, top = n - 1;
    while (bottom <= top) {
      const c = Math.floor((bottom + top) / 2);
      const seen = xs[c];
      if (seen === want) return c;
      if (want < seen) top = c - 1; else bottom = c + 1;
    }
    return -1;
  }`,
  recursive: `function look(v, x, a, b) {
    if (a > b) return -1;
    const k = a + Math.floor((b - a) / 2);
    if (v[k] == x) return k;
    return v[k] < x ? look(v, x, k + 1, b) : look(v, x, a, k - 1);
  }
  function main(v, x) { return look(v, x, 0, v.length - 1); }`,
  "half open, with a flag": `function main(v, x) {
    let found = -1, i = 0, j = v.length;
    while (found < 0 && i < j) {
      const h = (i + j) >> 1;
      if (v[h] < x) i = h + 1; else if (v[h] > x) j = h; else found = h;
    }
    return found;
  }`,
};

export const NOT_SORTS = {
  "remove duplicates": `function main(a) {
    let k = 1;
    for (let i = 1; i < a.length; i++) if (a[i] !== a[k - 1]) a[k++] = a[i];
  }`,
  reverse: `function main(a) {
    for (let lo = 0, hi = a.length - 1; lo < hi; lo++, hi--) [a[lo], a[hi]] = [a[hi], a[lo]];
  }`,
  rotate: `function main(a) {
    const first = a[0];
    for (let i = 1; i < a.length; i++) a[i - 1] = a[i];
    a[a.length - 1] = first;
  }`,
  "prefix sums": "function main(a) { for (let i = 1; i < a.length; i++) a[i] += a[i - 1]; }",
  largest: `function main(a) {
    let pivot = a[0];
    for (let i = 1; i < a.length; i++) if (a[i] > pivot) pivot = a[i];
    console.log(pivot);
  }`,
  "evens first": `function main(a) {
    let start = 0, end = a.length - 1;
    for (let i = 0; i <= end; i++) if (a[i] % 2 === 0) { [a[i], a[start]] = [a[start], a[i]]; start++; }
  }`,
  palindrome: `function main(a) {
    let left = 0, right = a.length - 1;
    while (left < right && a[left] === a[right]) { left++; right--; }
    return left >= right;
  }`,
  "count of large values": `function main(a) {
    let low = 0, high = 0;
    for (let i = 0; i < a.length; i++) { if (a[i] > 40) high++; else low++; }
    return high;
  }`,
};

/** The same code with no declared input: it makes its own array, and calls its last function. */
export function atTopLevel(source: string, values: number[], target?: number): string {
  const name = [...source.matchAll(/function (\w+)/g)].at(-1)?.[1];
  const args = target === undefined ? "data" : `data, ${target}`;
  return `${source}\nconst data = [${values.join(", ")}];\nconsole.log(${name}(${args}));`;
}
