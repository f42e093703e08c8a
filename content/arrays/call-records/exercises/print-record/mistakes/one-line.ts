import { print } from "stepbook";

const phoneNumbers = ["07700 900123", "07700 900456"];

function printArray(record: number[][]): void {
  for (let row = 0; row < record.length; row++) {
    print(phoneNumbers[row].padEnd(14));
    for (let day = 0; day < 7; day++) {
      print(String(record[row][day]).padStart(4));
    }
  }
}

printArray([
  [3, 1, 4, 0, 12, 0, 0],
  [5, 2, 10, 3, 1, 1, 0],
]);
