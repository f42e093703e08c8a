import { print } from "stepbook";

const SIZE = 4;

function printCode(code: string[]): void {
  print("The code: ");
  for (let i = 0; i < SIZE; i++) print(code[i]);
  print("\n");
}

printCode(["F", "A", "C", "E"]);
