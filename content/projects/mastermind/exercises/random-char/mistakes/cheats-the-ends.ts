const LETTERS = 6;

function randomChar(): string {
  const offset = Math.round(Math.random() * (LETTERS - 1));
  return String.fromCharCode(65 + offset);
}

console.log(randomChar(), randomChar());
