const LETTERS = 6;

function randomChar(): string {
  // Your code goes here.
  return "A";
}

console.log(randomChar(), randomChar());
