function printArray(record: number[][]): void {
  for (let row = 0; row < record.length; row++) {
    console.log(record[row]);
  }
}
