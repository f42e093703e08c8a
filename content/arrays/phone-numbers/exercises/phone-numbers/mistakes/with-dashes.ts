const phoneNumbers: number[] = [
  555 - 1142,
  555 - 1117,
  555 - 1168,
  555 - 1103,
  555 - 1191,
];

console.log(phoneNumbers);
