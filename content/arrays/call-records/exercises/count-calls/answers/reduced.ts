const countCalls = (table: number[][], d: number) =>
  table.map((row) => row[d]).reduce((a, b) => a + b);
