const fraction = Math.random();
const stretched = fraction * 7;
const day = Math.floor(stretched);

console.log("fraction ", fraction);
console.log("stretched", stretched);
console.log("day      ", day);
