function progress(secret: string, guess: string): string {
  const shown = ["*", "*", "*", "*"];
  for (let i = 0; i < 4; i++) {
    if (secret[i] === guess[i]) shown[i] = guess[i];
  }
  return shown.join("");
}
