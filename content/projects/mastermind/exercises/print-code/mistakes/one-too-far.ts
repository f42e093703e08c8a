const SIZE = 4;

function printCode(code: string[]): void {
  for (let i = 0; i <= SIZE; i++) {
    console.log(code[i]);
  }
}

printCode(["F", "A", "C", "E"]);
