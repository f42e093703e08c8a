const phoneNumbers: number[] = [
  5550142, 5550117, 5550168, 5550103, 5550191,
];

console.log(phoneNumbers);
