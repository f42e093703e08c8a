const SIZE = 4;
const LETTERS = 6;

function randomChar(): string {
  const offset = Math.floor(Math.random() * LETTERS);
  return String.fromCharCode(65 + offset);
}

const code: string[] = [];
while (code.length < SIZE) {
  const letter = randomChar();
  if (!code.includes(letter)) code.push(letter);
}
console.log(code);
