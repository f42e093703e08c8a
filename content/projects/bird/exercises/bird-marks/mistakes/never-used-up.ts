function markGuess(secret: string, guess: string): string {
  const marks: string[] = [];
  const spare: string[] = [];
  for (let i = 0; i < secret.length; i++) {
    if (guess[i] === secret[i]) {
      marks.push("O");
    } else {
      marks.push("-");
      spare.push(secret[i]);
    }
  }
  for (let i = 0; i < guess.length; i++) {
    const at = spare.indexOf(guess[i]);
    if (marks[i] === "-" && at !== -1) {
      marks[i] = "X";
    }
  }
  return marks.join("");
}
