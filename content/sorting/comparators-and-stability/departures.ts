// #region sort
type Train = { to: string; hour: number };

const trains: Train[] = [
  { to: "York", hour: 8 },
  { to: "Bath", hour: 9 },
  { to: "York", hour: 11 },
  { to: "Bath", hour: 14 },
];

function byTown(x: Train, y: Train): number {
  if (x.to < y.to) return -1;
  if (x.to > y.to) return 1;
  return 0;
}

trains.sort(byTown);
for (const train of trains) {
  console.log(train.to, train.hour);
}
// #endregion
