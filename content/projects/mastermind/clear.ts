function clear(guess: string[]): void {
  guess[0] = "?";
  guess = ["?", "?"];
}

const mine = ["A", "B"];
clear(mine);
console.log(mine.join(" "));
