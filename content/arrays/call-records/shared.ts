const week = new Array(7).fill(0);
const record = new Array(3).fill(week);

record[0][0] = 5;
console.log(record[2][0]);
