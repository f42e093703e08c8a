import { alloc, free, type Block } from "stepbook";

function makePair(): Block<string> {
  const pair = alloc<string>(2);
  pair[0] = "owl";
  pair[1] = "heron";
  return pair;
}

const birds = makePair();
console.log(`\x1b[32m${birds[1]}\x1b[0m`);
free(birds);
