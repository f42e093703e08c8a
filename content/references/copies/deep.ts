const board = [
  ["-", "-"],
  ["-", "O"],
];
const saved: string[][] = [];
for (const row of board) {
  saved.push([...row]);
}
board[0][0] = "X";
