const LETTERS = 6;

function randomChar(): number {
  const offset = Math.floor(Math.random() * LETTERS);
  return 65 + offset;
}

console.log(randomChar(), randomChar());
