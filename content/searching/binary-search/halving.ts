const SIZE = 1000;

// The target is too large, so every probe
// sends the search to the right.
let lo = 0;
const hi = SIZE - 1;
let probes = 0;
while (lo <= hi) {
  const mid = Math.floor((lo + hi) / 2);
  lo = mid + 1;
  probes++;
}
console.log(probes);
