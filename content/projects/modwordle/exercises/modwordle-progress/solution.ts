function progress(secret: string, guess: string): string {
  let shown = "";
  for (let i = 0; i < secret.length; i++) {
    if (guess[i] === secret[i]) {
      shown += secret[i];
    } else {
      shown += "*";
    }
  }
  return shown;
}

console.log(progress("four", "fear"));
