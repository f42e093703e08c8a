const SIDES = 4;
const counts = [0, 0, 0, 0];

for (let i = 0; i < 6000; i++) {
  const side = Math.round(Math.random() * (SIDES - 1));
  counts[side]++;
}

for (let side = 0; side < SIDES; side++) {
  console.log(side, "#".repeat(counts[side] / 100));
}
