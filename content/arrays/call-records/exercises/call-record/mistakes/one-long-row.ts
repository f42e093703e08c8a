const record = [];
for (let i = 0; i < 5; i++) {
  for (let day = 0; day < 7; day++) {
    record.push(0);
  }
}
