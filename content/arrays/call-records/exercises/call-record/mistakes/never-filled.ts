const record: number[][] = [];
for (let i = 0; i < 5; i++) {
  record.push(new Array(7));
}
