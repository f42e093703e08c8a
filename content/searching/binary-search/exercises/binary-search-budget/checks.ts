import { check, range, SEARCHES, type Mistakes, type Program, type Tester } from "stepbook/checks";

const find = (t: Program, scores: number[], target: number) =>
  t.call("findScore", [scores, target], {
    target: 1,
    ban: SEARCHES,
  });

/** Multiples of ten, from `10 * n` down to 10. */
const board = (n: number) => range(0, n).map((i) => 10 * (n - i));

async function meetsBudget(t: Tester, n: number, budget: number): Promise<void> {
  const scores = board(n);
  for (const target of [10, 5, 10 * n, scores[Math.floor(n / 3)]]) {
    const run = await find(t, scores, target);
    t.returns(run, scores.indexOf(target));
    t.atMost(run, budget, "comparisons");
    // A copy into a Map compares nothing, but it still visits every score.
    t.ok(run.steps < 500 && !run.builtins.includes("get"), "Your code visits too many scores.");
  }
}

export const checks = [
  check("Finds a score, or returns -1", async (t) => {
    const scores = board(t.int(0, 12));
    const target = 5 * t.int(1, 2 * scores.length + 1);
    const run = await find(t, scores, target);
    t.returns(run, scores.indexOf(target));
    t.unchanged(run);
  }),
  check("Needs at most 5 comparisons for 10 scores", (t) => meetsBudget(t, 10, 5)),
  check("Needs at most 8 for 100", (t) => meetsBudget(t, 100, 8)),
  check("Needs at most 11 for 1000", (t) => meetsBudget(t, 1000, 11)),
];

export const mistakes: Mistakes = {
  "never-ends": (_t, { problem }) => problem?.kind === "steps" || problem?.kind === "depth",
  async "fractional-middle"(t) {
    const { trace, steps } = await find(t, board(4), 10);
    return range(1, steps + 1)
      .flatMap((step) => trace.at(step).events)
      .some((e) => e.kind === "read" && e.place.kind === "item" && e.place.index % 1 !== 0);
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
