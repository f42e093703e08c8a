let phoneNumbers: number[] = [];
for (let i = 0; i < 5; i++) {
  phoneNumbers.push(447700900120 + i);
}
