const scores = [2, 3, 1];
scores.sort((x, y) => x > y);
console.log(scores.join(" "));
