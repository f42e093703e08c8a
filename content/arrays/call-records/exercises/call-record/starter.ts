const phoneNumbers = [
  "07700 900123",
  "07700 900456",
  "020 7946 0958",
  "0113 496 0721",
  "0161 496 0304",
];

const record: number[][] = [];
// Add the rows here.

console.table(record);
