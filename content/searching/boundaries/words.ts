import { lowerBound } from "stepbook/algorithms/lower-bound";
import { upperBound } from "stepbook/algorithms/upper-bound";

const LENGTH = 4;
const list = "emu owl crow kite lark wren magpie puffin";
const words = list.split(" ");

function shorter(x: string, y: string): boolean {
  return x.length < y.length;
}

const target = "?".repeat(LENGTH);
const n = words.length;
const lower = lowerBound(words, target, n, shorter);
const upper = upperBound(words, target, n, shorter);

console.log(upper - lower, "words");
for (let i = lower; i < upper; i++) {
  console.log(words[i]);
}
