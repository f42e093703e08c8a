function markGuess(secret: string, guess: string): string {
  const left = new Map<string, number>();
  [...secret].forEach((letter, i) => {
    if (letter === guess[i]) return;
    left.set(letter, (left.get(letter) ?? 0) + 1);
  });
  let marks = "";
  for (const [i, letter] of [...guess].entries()) {
    const copies = left.get(letter) ?? 0;
    if (letter === secret[i]) {
      marks += "O";
    } else {
      marks += copies > 0 ? "X" : "-";
      left.set(letter, copies - 1);
    }
  }
  return marks;
}
