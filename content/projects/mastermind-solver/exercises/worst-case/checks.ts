import { check, type Mistakes, type Program } from "stepbook/checks";
import { CODES, drawPossible, largestPile } from "../../referee/checks.ts";

export const checks = [
  check("Returns the size of the largest pile", async (t) => {
    const [possible, guess] = [drawPossible(t), t.pick(CODES)];
    const run = await t.call("worstCase", [possible, guess]);
    t.returns(run, largestPile(possible, guess));
    t.unchanged(run);
  }),
];

// Guessing AA makes a pile of one and a pile of four.
const answer = async (t: Program) =>
  (await t.call("worstCase", [["AA", "BB", "BC", "CB", "CC"], "AA"])).returned;

export const mistakes: Mistakes = {
  "counts-piles": async (t) => (await answer(t)) === 2,
  "smallest-pile": async (t) => (await answer(t)) === 1,
};
