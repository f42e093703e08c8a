function progress(secret: string, guess: string): string {
  // Your code here.
  return "";
}

console.log(progress("four", "fear"));
