const a = [10, 20, 30, 40];
const lo = 0;
const hi = 3;
const mid = (lo + hi) / 2;
console.log(mid, a[mid]);
