const laps = [82, 75, 91];
const ranked = laps.sort((x, y) => x - y);
console.log("First lap:", laps[0]);
console.log("Fastest:", ranked[0]);
