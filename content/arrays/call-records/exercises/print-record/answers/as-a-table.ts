const printArray = (record: number[][]) =>
  console.table(record);
