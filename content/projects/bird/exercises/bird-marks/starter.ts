function markGuess(secret: string, guess: string): string {
  // Your code here.
  return "";
}

console.log(markGuess("plant", "slate"));
