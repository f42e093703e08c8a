// One of the 32 bits is spent on the sign.
const largest = 2 ** 31 - 1;
console.log(largest);
