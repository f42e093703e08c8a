const record: number[][] = [];
const row = new Array(7).fill(0);
for (let i = 0; i < 5; i++) {
  record.push(row);
}
