const SIZE = 4;

function printCode(code: string[]): void {
  console.log(code.join(" "));
}

printCode(["F", "A", "C", "E"]);
