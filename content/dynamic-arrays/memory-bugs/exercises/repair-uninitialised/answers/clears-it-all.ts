import { alloc, free } from "stepbook";

function spentBy(costs: number[], days: number): number {
  const totals = alloc<number>(costs.length + 1);
  for (let d = 0; d < totals.length; d++) totals[d] = 0;
  for (let d = 0; d < costs.length; d++) {
    totals[d + 1] = totals[d] + costs[d];
  }
  const answer = totals[days];
  free(totals);
  return answer;
}

console.log(spentBy([4, 10, 3], 2));
