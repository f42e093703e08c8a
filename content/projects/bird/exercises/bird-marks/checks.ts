import { check, type Mistakes, type Program, type Tester } from "stepbook/checks";
import { sameTwice } from "../../../checks.ts";
import { endsAtLastMark } from "../../drivers.ts";

/** Each case is a secret, a guess and its marks. */
async function marks(t: Tester, ...cases: string[]): Promise<void> {
  for (const [secret, guess, expected] of cases.map((each) => each.split(" "))) {
    t.returns(await t.call("markGuess", [secret, guess]), expected);
  }
}

/** A misplaced copy earns an X if fewer such copies precede it than the secret has unmatched. */
function ruled(secret: string, guess: string): string {
  const unmatched = (word: string, letter: string) =>
    [...word].filter((each, at) => each === letter && secret[at] !== guess[at]).length;
  const earns = (letter: string, at: number) =>
    unmatched(guess.slice(0, at), letter) < unmatched(secret, letter);
  return [...guess].map((l, at) => (l === secret[at] ? "O" : earns(l, at) ? "X" : "-")).join("");
}

export const checks = [
  check("Marks words with no repeated letter", (t) =>
    marks(t, "plant slate -OOX-", "stone moist -X-XX", "a a O", "a b -", "ox xo XX"),
  ),
  check("Gives no mark to a surplus copy", async (t) => {
    await marks(t, "plant salad -XX--", "stone seeds OX---");
    // A C++ string holds bytes, and these letters take two each.
    if (t.language !== "cpp") await marks(t, "blåbær blabar OO-O-O");
  }),
  check("Marks exact matches first", (t) =>
    marks(t, "crane eerie --X-O", "level hello -OXX-", "fluff luffy XXXO-"),
  ),
  check("Is right for words of any length", (t) => {
    const secret = t.word({ min: 2, max: 12 }, "abc");
    const guess = t.word(secret.length, "abcd");
    return marks(t, `${secret} ${guess} ${ruled(secret, guess)}`);
  }),
  check("Gives the same result when called again", (t) =>
    sameTwice(t, "markGuess", ["stone", "seeds"]),
  ),
  endsAtLastMark,
];

const gives = async (t: Program, secret: string, guess: string, result: string) =>
  (await t.call("markGuess", [secret, guess])).returned === result;

export const mistakes: Mistakes = {
  "no-room": (_t, { problem }) => problem?.kind === "out-of-bounds",
  "erases-the-rest": async (t) =>
    (await gives(t, "abc", "cab", "XX-")) && (await gives(t, "abcd", "dcba", "XXXX")),
  "every-copy": (t) => gives(t, "crane", "eerie", "XXX-O"),
  "one-pass": (t) => gives(t, "crane", "eerie", "X-X-O"),
  "never-used-up": (t) => gives(t, "plant", "salad", "-XXX-"),
  "overwrites-exact": (t) => gives(t, "aba", "abc", "XO-"),
};
