const SIZE = 4;

function printCode(code: string[]): string {
  return code.join(" ");
}
