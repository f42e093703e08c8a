import { alloc, free, type Block } from "stepbook";

// The caller must free the result.
function run(speed: number): Block<number> {
  const distance = alloc<number>(3);
  for (let minute = 0; minute < 3; minute++) {
    distance[minute] = speed * minute;
  }
  return distance;
}

function leader(annSpeed: number, benSpeed: number) {
  const ann = run(annSpeed);
  const ben = run(benSpeed);
  const ahead = ann[2] > ben[2] ? ann : ben;
  const furthest = ahead[2];
  free(ahead);
  free(ben);
  return furthest;
}

console.log(leader(200, 150));
