import { check, numberAfter, type Mistakes } from "stepbook/checks";
import { USUAL, checkGame } from "../../referee/checks.ts";

export const checks = [
  check("Plays to the end, with a new code each time", async (t) => {
    const secrets = new Set<string>();
    for (let seed = 1; seed <= 6 && secrets.size < 2; seed++)
      secrets.add(await checkGame(t, seed, USUAL));
    t.ok(secrets.size > 1, `The code is \`${[...secrets][0]}\` in every game.`);
  }),
  check("Follows SIZE and LETTERS", async (t) => {
    await checkGame(t, 7, { SIZE: 5, LETTERS: 3 });
    await checkGame(t, 8, { SIZE: 2, LETTERS: 9 }, true);
  }),
];

const TINY = {
  main: "playMastermind",
  constants: { SIZE: 2, LETTERS: 2 },
};

export const mistakes: Mistakes = {
  "leaves-out-placed": async (t) => {
    // With one letter throughout, every right letter is in place, so the two counts should agree.
    const start = await t.talk({ main: "playMastermind" });
    for (const letter of "ABCDEF") {
      const { output } = await start.reply(letter.repeat(4));
      if (numberAfter(output, "In the right place"))
        return numberAfter(output, "Right letters") === 0;
    }
    return false;
  },
  "wins-on-letters": async (t) => {
    for (let seed = 1; seed <= 8; seed++) {
      const start = await t.talk({ ...TINY, seed });
      const ends = async (guess: string) => !(await start.reply(guess)).waiting;
      if ((await ends("AB")) && (await ends("BA"))) return !(await ends("AA"));
    }
    return false;
  },
  "counts-swapped": async (t) => {
    const start = await t.talk({ main: "playMastermind" });
    for (const guess of ["ABCD", "CDEF", "EFAB", "BADC"]) {
      const { output } = await start.reply(guess);
      const [right = NaN, inPlace = NaN] = ["Right letters", "In the right place"].map((label) =>
        numberAfter(output, label),
      );
      if (inPlace > right) return true;
    }
    return false;
  },
};
