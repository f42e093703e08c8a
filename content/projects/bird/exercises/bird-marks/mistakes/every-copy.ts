function markGuess(secret: string, guess: string): string {
  let marks = "";
  for (let i = 0; i < guess.length; i++) {
    if (guess[i] === secret[i]) marks += "O";
    else marks += secret.includes(guess[i]) ? "X" : "-";
  }
  return marks;
}
