function markGuess(secret: string, guess: string): string {
  const spare = secret.split("");
  let marks = "";
  for (let i = 0; i < guess.length; i++) {
    const at = spare.indexOf(guess[i]);
    if (guess[i] === secret[i]) marks += "O";
    else marks += at === -1 ? "-" : "X";
    if (at !== -1) spare.splice(at, 1);
  }
  return marks;
}
