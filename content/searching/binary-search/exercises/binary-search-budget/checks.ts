import { check, range, type Mistakes, type Tester } from "stepbook/checks";
import { eventsOf, probesInside, searchWith, tens } from "../../../search-checks.ts";

const find = searchWith("findScore");
const board = (n: number) => tens(n).reverse();

function budget(name: string, n: number, allowed: number) {
  async function body(t: Tester): Promise<void> {
    const scores = t.increasing(n).reverse();
    const any = () => scores[t.int(0, n - 1)];
    for (const target of [
      scores[n - 1],
      scores[n - 1] - 1,
      scores[0],
      any(),
      any() + 1,
      scores[Math.floor(0.37 * n)],
    ]) {
      const run = await find(t, scores, target, true);
      t.returns(run, scores.indexOf(target));
      t.atMost(run, allowed, "reads");
    }
  }
  return check(name, body, { cases: 1 });
}

export const checks = [
  check("Finds a score, or returns -1", async (t) => {
    const scores = [...new Set(t.numbers({ min: 1, max: 12 }))].sort((x, y) => y - x);
    const target = t.pick(scores) + t.pick([0, 0, 1]);
    const run = await find(t, scores, target);
    t.returns(run, scores.indexOf(target));
    t.unchanged(run);
  }),
  check("Reaches every score, and keeps its probes inside the array", async (t) => {
    for (const [scores, targets] of [
      [[4, 3, 0, -1, -3], range(-4, 6)],
      [[], [0]],
    ]) {
      for (const target of targets) {
        const run = await find(t, scores, target);
        t.returns(run, scores.indexOf(target));
        probesInside(t, run);
      }
    }
  }),
  budget("Looks at no more than 5 of 10 scores", 10, 5),
  budget("Looks at no more than 8 of 100", 100, 8),
  budget("Looks at no more than 11 of 1000", 1000, 11),
];

export const mistakes: Mistakes = {
  "never-ends": (_t, { problem }) => problem?.kind === "steps" || problem?.kind === "depth",
  async "fractional-middle"(t) {
    return eventsOf(await find(t, board(4), 10)).some(
      (e) => e.kind === "read" && e.place.kind === "item" && e.place.index % 1 !== 0,
    );
  },
  async "wrong-half"(t) {
    const down = await find(t, board(7), 10);
    const up = await find(t, board(7).reverse(), 10);
    return down.returned === -1 && up.returned === 0;
  },
  async "one-at-a-time"(t) {
    const middle = await find(t, board(31), 160);
    const last = await find(t, board(31), 10);
    return middle.comparisons === 1 && last.comparisons > 15;
  },
};
