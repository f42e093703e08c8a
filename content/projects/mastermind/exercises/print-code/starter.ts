import { print } from "stepbook";

const SIZE = 4;

function printCode(code: string[]): void {
  // Your code goes here.
}

printCode(["F", "A", "C", "E"]);
