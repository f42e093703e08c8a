function smallestFirst(x: number, y: number): number {
  console.log("Asked about", x, "and", y);
  return x - y;
}

const scores = [25, 100, 9, 3];
scores.sort(smallestFirst);
console.log(scores.join(" "));
