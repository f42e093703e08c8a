function walk(moves: number[]) {
  const trail = [];
  const here = { time: 0, place: 0 };
  for (const move of moves) {
    here.time++;
    here.place += move;
    trail.push({ time: here.time, place: here.place });
  }
  return trail;
}

console.log(walk([2, 3, -1]));
