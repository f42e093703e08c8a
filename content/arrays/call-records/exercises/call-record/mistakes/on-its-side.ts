const record: number[][] = [];
for (let day = 0; day < 7; day++) {
  record.push(new Array(5).fill(0));
}
