const phoneNumbers = [
  "07700 900123",
  "07700 900456",
  "020 7946 0958",
  "0113 496 0721",
  "0161 496 0304",
];

const record: number[][] = [];
for (let row = 0; row < 5; row++) {
  for (let day = 0; day < 7; day++) {
    record[row][day] = 0;
  }
}

console.table(record);
