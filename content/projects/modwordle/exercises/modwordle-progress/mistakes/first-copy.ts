function progress(secret: string, guess: string): string {
  let shown = "";
  for (let i = 0; i < secret.length; i++) {
    if (secret.indexOf(guess[i]) === i) {
      shown += secret[i];
    } else {
      shown += "*";
    }
  }
  return shown;
}
