const phoneNumbers = [101, 102, 103, 104, 105, 106, 107];
const record = phoneNumbers.map(() => Array(7).fill(0));
