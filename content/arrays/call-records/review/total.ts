export function total(table: number[][], k: number) {
  let sum = 0;
  for (let i = 0; i < 3; i++) {
    sum += table[i][k];
  }
  return sum;
}
