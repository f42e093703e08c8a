import { check, type Mistakes, type Tester } from "stepbook/checks";
import { CODES, drawPossible, largestPile } from "../../referee/checks.ts";

async function expectBest(t: Tester, possible: string[], guesses: string[]): Promise<void> {
  const run = await t.call<string>("bestGuess", [possible, guesses]);
  t.ok(guesses.includes(run.returned), "The result should be one of `guesses`.");
  const fewest = Math.min(...guesses.map((guess) => largestPile(possible, guess)));
  const best = guesses.find((guess) => largestPile(possible, guess) === fewest);
  const left = largestPile(possible, run.returned);
  t.ok(left === fewest, "Another guess has a smaller worst case.", {
    expected: `${best}, which leaves at most ${fewest}`,
    actual: `${run.returned}, which can leave ${left}`,
  });
  t.unchanged(run);
}

// Guessing one of these cannot tell the other two apart. ABB tells all three.
const ALIKE = ["AAA", "BBB", "CCC"];

export const checks = [
  check(
    "Picks the guess with the smallest worst case",
    async (t) => {
      const possible = drawPossible(t);
      await expectBest(t, possible, [...new Set([...possible, ...drawPossible(t)])]);
    },
    { cases: 8 },
  ),
  check("Will use a guess that cannot win", (t) =>
    expectBest(t, ALIKE, ["AAA", "ABB", "BBB", "CCC"]),
  ),
  check("Finds the best guess wherever it stands, and only among `guesses`", async (t) => {
    await expectBest(t, ALIKE, ["ABB", "AAA", "CCC"]);
    await expectBest(t, ALIKE, ["AAA", "CCC", "BBB", "ABB"]);
    await expectBest(t, ["AAA", "AAB"], ["CCC"]);
    await expectBest(t, ["BCA"], ["AAB", "CCC"]);
    await expectBest(t, CODES, ["DDD", "AAA", "DDA"]);
  }),
];

export const mistakes: Mistakes = {
  "picks-the-largest": async (t) =>
    (
      await t.call("bestGuess", [
        ["AAA", "AAB"],
        ["AAA", "AAC", "AAB"],
      ])
    ).returned === "AAC",
  "returns-size": async (t) =>
    typeof (await t.call("bestGuess", [ALIKE, ALIKE])).returned === "number",
  "only-possible": async (t) =>
    ALIKE.includes((await t.call<string>("bestGuess", [ALIKE, ["ABB", ...ALIKE]])).returned),
};
