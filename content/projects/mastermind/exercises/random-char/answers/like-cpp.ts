const LETTERS = 6;

const randomChar = (): string => {
  const rand = Math.floor(Math.random() * 2147483647);
  return String.fromCharCode(
    "A".charCodeAt(0) + (rand % LETTERS),
  );
};
