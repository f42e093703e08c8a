// Put five numbers between the last two brackets.
const phoneNumbers: number[] = [];

console.log(phoneNumbers);
