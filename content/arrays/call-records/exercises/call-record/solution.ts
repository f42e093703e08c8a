const phoneNumbers = [
  "07700 900123",
  "07700 900456",
  "020 7946 0958",
  "0113 496 0721",
  "0161 496 0304",
];

const record: number[][] = [];
for (let i = 0; i < phoneNumbers.length; i++) {
  const row = new Array(7).fill(0);
  record.push(row);
}

console.table(record);
