import { check, type Mistakes, type Program } from "stepbook/checks";
import { sameTwice } from "../../../checks.ts";
import { CODES, drawPossible, largestPile } from "../../referee/checks.ts";
import { allCodes } from "../../score.ts";

export const checks = [
  check("Returns the size of the largest pile", async (t) => {
    const [possible, guess] = [drawPossible(t), t.pick(CODES)];
    const run = await t.call("worstCase", [possible, guess]);
    t.returns(run, largestPile(possible, guess));
    t.unchanged(run);
  }),
  check("Copes with longer codes, wherever the largest pile begins", async (t) => {
    const many = allCodes(4, "EF");
    for (const possible of [many, ["FEFF", "AAAA", "BCDA"], ["AAAA", "BCDA", "FEFF"]])
      t.returns(await t.call("worstCase", [possible, "FEFF"]), largestPile(possible, "FEFF"));
  }),
  check("Copes with a pile of ten or more", async (t) => {
    t.returns(await t.call("worstCase", [CODES, "AAA"]), largestPile(CODES, "AAA"));
  }),
  check("Gives the same result when called again", (t) =>
    sameTwice(t, "worstCase", [["AB", "BA", "CC"], "AA"]),
  ),
];

// Guessing AA makes piles of two, one and four.
const answer = async (t: Program) =>
  (await t.call("worstCase", [["AB", "BA", "AA", "BB", "BC", "CB", "CC"], "AA"])).returned;

export const mistakes: Mistakes = {
  "counts-piles": async (t) => (await answer(t)) === 3,
  "smallest-pile": async (t) => (await answer(t)) === 1,
};
