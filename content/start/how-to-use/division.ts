const sweets = 7;
const children = 2;
console.log(sweets / children);
