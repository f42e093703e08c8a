function rightLetters(code: string[], guess: string[]) {
  let count = 0;
  for (let g = 0; g < guess.length; g++) {
    for (let c = 0; c < code.length; c++) {
      if (guess[g] === code[c]) count++;
    }
  }
  return count;
}

const code = ["A", "A", "B", "C"];
const guess = ["A", "D", "A", "A"];
console.log(rightLetters(code, guess));
