const scores = [25, 100, 9, 3];
scores.sort();
console.log(scores.join(" "));
