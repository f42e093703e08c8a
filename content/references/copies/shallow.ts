const board = [
  ["-", "-"],
  ["-", "O"],
];
const saved = [...board];

// Two arrows down: a shared row.
board[0][0] = "X";

// One arrow down: board's own array.
board[1] = ["O", "O"];
