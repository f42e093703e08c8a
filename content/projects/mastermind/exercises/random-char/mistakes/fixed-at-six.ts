const LETTERS = 6;

function randomChar(): string {
  const offset = Math.floor(Math.random() * 6);
  return String.fromCharCode(65 + offset);
}

console.log(randomChar(), randomChar());
