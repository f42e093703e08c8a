// #region main
const board = [
  [0, 0],
  [0, 0],
];
const saved = structuredClone(board); // deep
board[0][0] = 1;
console.log(saved[0][0]);

const marks = [62, 48];
const ann = { marks: marks };
const copy = { ...ann }; // shallow
ann.marks[1] = 90;
console.log(copy.marks[1]);
// #endregion
