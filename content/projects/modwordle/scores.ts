import { readLine } from "stepbook";

const scores: number[] = [];
for (let judge = 1; judge <= 3; judge++) {
  const score = Number(readLine(`Judge ${judge}: `));
  if (score > 10) {
    console.log("At most 10. Try again.");
    continue;
  }
  scores.push(score);
}
console.log(scores);
