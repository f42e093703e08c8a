const phoneNumbers = [5550111, 5550148, 5550185];

function printArray(record: number[][]): void {
  for (const row in record) {
    let line = phoneNumbers[row].toString();
    for (let day = 0; day < 7; day++) {
      line += ` day ${day}=${record[row][day]}`;
    }
    console.log(line + "\n");
  }
}
