import { print } from "stepbook";

const phoneNumbers = ["07700 900123", "07700 900456"];

function printArray(record: number[][]): void {
  // Your loops go here.
}

printArray([
  [3, 1, 4, 0, 12, 0, 0],
  [5, 2, 10, 3, 1, 1, 0],
]);
