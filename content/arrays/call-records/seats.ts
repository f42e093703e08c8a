const seats: number[][] = [];

for (let r = 0; r < 3; r++) {
  const row = [];
  for (let s = 0; s < 4; s++) {
    row.push(0);
  }
  seats.push(row);
}

seats[0][1] = 1;
