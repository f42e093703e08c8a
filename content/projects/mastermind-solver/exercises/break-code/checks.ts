import { check, same, show, type Mistakes, type Program, type Tester } from "stepbook/checks";
import { largestPile } from "../../referee/checks.ts";
import { allCodes, score } from "../../score.ts";

const TOY = allCodes(2, "ABC");
const LARGER = allCodes(2, "ABCD");

async function breaks(t: Tester, codes: string[], secret: string): Promise<string[]> {
  // A plain answer's work grows with the cube of the number of codes.
  const steps = Math.max(100_000, 30 * codes.length ** 3);
  const run = await t.call<string[]>("breakCode", [codes, secret], { steps });
  const made = run.returned;
  t.ok(
    Array.isArray(made) && made.length > 0 && made.indexOf(secret) === made.length - 1,
    "Return all of the guesses. The secret should be the last, and only the last.",
    { expected: `[…, "${secret}"]`, actual: show(made) },
  );
  let possible = codes;
  for (const [at, guess] of made.entries()) {
    t.ok(codes.includes(guess), `Guess ${at + 1} is not one of \`codes\`.`);
    const fewest = Math.min(...codes.map((other) => largestPile(possible, other)));
    const left = largestPile(possible, guess);
    t.ok(left === fewest, `For guess ${at + 1}, another code has a smaller worst case.`, {
      expected: `a guess that leaves at most ${fewest} of ${possible.join(", ")}`,
      actual: `${guess}, which can leave ${left}`,
    });
    possible = possible.filter((code) => score(code, guess) === score(secret, guess));
  }
  t.unchanged(run);
  return made;
}

/** Two games that have had the same replies must go on with the same guess, or one has peeked. */
async function breaksEach(t: Tester, codes: string[], secrets: string[]): Promise<void> {
  const next = new Map<string, { guess: string; secret: string }>();
  for (const secret of secrets) {
    let replies = "";
    for (const [at, guess] of (await breaks(t, codes, secret)).entries()) {
      const other = next.get(replies) ?? { guess, secret };
      t.ok(
        other.guess === guess,
        `Guess ${at + 1} is ${guess} when the secret is ${secret}, but ${other.guess} when it is ${other.secret}, though no reply has told the two apart. No peeking.`,
      );
      next.set(replies, other);
      replies += `${score(secret, guess)};`;
    }
  }
}

export const checks = [
  check("Breaks codes of the small game", (t) => breaksEach(t, TOY, TOY)),
  check("Breaks codes of a larger one", (t) => breaksEach(t, LARGER, ["DD", "CD"])),
  check("Breaks longer codes", (t) => breaksEach(t, allCodes(3, "EF"), ["FEF", "FFE"])),
  // No smaller game ever needs such a guess.
  check("Will use a guess that cannot win", (t) => breaksEach(t, allCodes(2, "ABCDE"), ["AD"])),
];

const guesses = async (t: Program) => (await t.call<string[]>("breakCode", [TOY, "CB"])).returned;

export const mistakes: Mistakes = {
  "never-says-it": (_t, { problem }) => problem?.kind === "steps",
  async "stops-when-sure"(t) {
    const made = await guesses(t);
    const fits = (code: string) => made.every((guess) => score(code, guess) === score("CB", guess));
    return !made.includes("CB") && same(TOY.filter(fits), ["CB"]);
  },
  async "first-suspect"(t) {
    const { returned } = await t.call("breakCode", [LARGER, "DD"]);
    return same(returned, ["AA", "BB", "CC", "DD"]);
  },
};
