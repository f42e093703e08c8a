export function show(x: number, y: number) {
  const game = { level: x, bag: [y] };
  const copy = { ...game };
  copy.level += 10;
  copy.bag[0] += 10;
  console.log(game.level, game.bag[0]);
}
