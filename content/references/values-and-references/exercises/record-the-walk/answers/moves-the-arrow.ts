function walk(moves: number[]) {
  const trail = [];
  let here = { time: 0, place: 0 };
  for (const move of moves) {
    here = {
      time: here.time + 1,
      place: here.place + move,
    };
    trail.push(here);
  }
  return trail;
}

console.log(walk([2, 3, -1]));
