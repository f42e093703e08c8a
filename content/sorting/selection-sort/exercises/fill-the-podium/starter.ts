function podium(a: number[], k: number): void {
  // Your code here.
}

const scores = [41, 87, 12, 95, 60, 73];
podium(scores, 3);
console.log(scores);
