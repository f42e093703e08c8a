const shared: number[][] = new Array(3).fill([0, 0, 0]);
shared[0][1] = 5;
const rows = [
  [1, 2, 3],
  [4, 5, 6],
  [7, 8, 9],
];
const middle = rows[1];
middle[2] = 0;
