const record = [
  [1, 2, 3],
  [10, 20, 30],
  [100, 200, 300],
];

const day = 2;
let total = 0;
for (let i = 0; i < 3; i++) {
  total = total + record[day][i];
}
console.log(total);
