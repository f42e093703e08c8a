const SIZE = 4;
const LETTERS = 6;

function randomChar(): string {
  const offset = Math.floor(Math.random() * LETTERS);
  return String.fromCharCode(65 + offset);
}

const code = Array.from({ length: SIZE }, randomChar);
