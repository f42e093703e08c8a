const board = [
  ["-", "-"],
  ["-", "O"],
];
const saved = [...board];
board[0][0] = "X";
console.log(saved[0][0]);
