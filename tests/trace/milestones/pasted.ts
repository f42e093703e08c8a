/** Algorithms as people write them from memory. No name in them gives the algorithm away. */
const SWAP = "function s(v, p, q) {\n const t = v[p];\n v[p] = v[q];\n v[q] = t;\n}\n";

export const PASTED = {
  bubbleByDoWhile: `${SWAP}function main(v) {
    let again;
    do {
      again = false;
      for (let k = 1; k < v.length; k++) {
        if (v[k - 1] > v[k]) {
          s(v, k - 1, k);
          again = true;
        }
      }
    } while (again);
  }`,
  bubbleByBreak: `${SWAP}function main(v) {
    while (true) {
      let k = 0, n = 0;
      while (k < v.length - 1) {
        if (v[k] > v[k + 1]) { s(v, k, k + 1); n++; }
        k++;
      }
      if (n === 0) break;
    }
    console.log(v);
  }`,
  bubbleByRecursion: `${SWAP}function main(v, n = v.length) {
    if (n < 2) return;
    for (let k = 0; k < n - 1; k++) if (v[k] > v[k + 1]) s(v, k, k + 1);
    main(v, n - 1);
  }`,
  selectionByHelper: `${SWAP}function f(v, p) {
    let best = p;
    for (let k = p + 1; k < v.length; k++) if (v[k] < v[best]) best = k;
    return best;
  }
  function main(v) {
    for (let p = 0; p < v.length; p++) s(v, p, f(v, p));
  }`,
  selectionByCallback: `function main(v) {
    v.forEach((_, p) => {
      let best = p;
      for (let k = p + 1; k < v.length; k++) if (v[k] < v[best]) best = k;
      [v[p], v[best]] = [v[best], v[p]];
    });
  }`,
  insertionBySwaps: `${SWAP}function before(x, y) {
    return x < y;
  }
  function main(v) {
    for (let p = 0; p < v.length; p++) {
      for (let k = p; k > 0 && before(v[k], v[k - 1]); k--) s(v, k, k - 1);
    }
  }`,
  insertionByRecursion: `function main(v, n = v.length) {
    if (n < 2) return;
    main(v, n - 1);
    const x = v[n - 1];
    let k = n - 2;
    while (k >= 0 && v[k] > x) {
      v[k + 1] = v[k];
      k--;
    }
    v[k + 1] = x;
  }`,
  mergeBySlices: `function f(x, y) {
    const out = [];
    while (x.length && y.length) out.push(x[0] <= y[0] ? x.shift() : y.shift());
    return [...out, ...x, ...y];
  }
  function main(v) {
    if (v.length < 2) return v;
    const h = v.length >> 1;
    return f(main(v.slice(0, h)), main(v.slice(h)));
  }`,
  mergeByCopies: `function f(v, p, q, r) {
    const x = v.slice(p, q + 1), y = v.slice(q + 1, r + 1);
    let i = 0, j = 0, k = p;
    while (i < x.length && j < y.length) {
      if (x[i] <= y[j]) v[k++] = x[i++];
      else v[k++] = y[j++];
    }
    while (i < x.length) v[k++] = x[i++];
    while (j < y.length) v[k++] = y[j++];
  }
  function g(v, p, r) {
    if (p < r) {
      const q = (p + r) >> 1;
      g(v, p, q);
      g(v, q + 1, r);
      f(v, p, q, r);
    }
  }
  function main(v) {
    g(v, 0, v.length - 1);
  }`,
  quickByFilter: `function main(v) {
    if (v.length < 2) return v;
    const [x, ...rest] = v;
    return [...main(rest.filter((y) => y < x)), x, ...main(rest.filter((y) => y >= x))];
  }`,
  quickByPush: `function main(v) {
    if (v.length < 2) return v;
    const x = v[0], p = [], q = [];
    for (let k = 1; k < v.length; k++) {
      if (v[k] < x) p.push(v[k]);
      else q.push(v[k]);
    }
    return main(p).concat([x], main(q));
  }`,
  searchByRecursion: `function main(v, x, p = 0, q = v.length - 1) {
    if (p > q) return -1;
    const k = (p + q) >> 1;
    if (v[k] === x) return k;
    if (x < v[k]) return main(v, x, p, k - 1);
    return main(v, x, k + 1, q);
  }`,
  searchInProgram: `const v = [1, 3, 5, 7, 9, 11, 13];
  let p = 0, q = v.length - 1;
  while (p <= q) {
    const k = (p + q) >> 1;
    if (v[k] === 9) break;
    if (v[k] < 9) p = k + 1;
    else q = k - 1;
  }`,
  sortInProgram: `const v = [3, 1, 4, 2];
  for (const x of v) console.log(x);
  for (let p = 0; p < 3; p++)
    for (let k = 0; k < 3 - p; k++)
      if (v[k] > v[k + 1]) [v[k], v[k + 1]] = [v[k + 1], v[k]];
  for (const x of v) console.log(x);`,
  growingBlock: `import { alloc, free } from "stepbook";
  let d = alloc(1);
  for (let n = 0; n < 5; n++) {
    if (n === d.length) {
      const e = alloc(2 * n);
      for (let k = 0; k < n; k++) e[k] = d[k];
      free(d);
      d = e;
    }
    d[n] = n;
  }
  free(d);`,
  growingArray: `let d = new Array(1);
  for (let n = 0; n < 5; n++) {
    if (n === d.length) {
      const e = new Array(2 * n);
      for (let k = 0; k < n; k++) e[k] = d[k];
      d = e;
    }
    d[n] = n;
  }`,
};
