const PER_SECOND = 100_000_000;

function time(operations: number): string {
  const s = operations / PER_SECOND;
  if (s < 1) return (s * 1000).toFixed(1) + " ms";
  if (s < 3600) return s.toFixed(1) + " seconds";
  return (s / 3600).toFixed(1) + " hours";
}

for (const n of [1000, 100_000, 10_000_000]) {
  console.log("n =", n);
  console.log("  n log n:", time(n * Math.log2(n)));
  console.log("  n²:     ", time(n * n));
}
