import { check, numberAfter, type Mistakes } from "stepbook/checks";
import { breakCode, gameChecks, nearMiss, startGame } from "../../referee/checks.ts";

const TINY = { main: "playMastermind", constants: { SIZE: 2, LETTERS: 2 } };

export const checks = [
  ...gameChecks(false),
  check("Has no limit on guesses", async (t) => {
    const secret = await breakCode(t, await startGame(t, TINY.constants), TINY.constants);
    const game = await t.talk({ ...TINY, stdin: Array(30).fill(nearMiss(secret)) });
    t.ok(game.waiting, "The game ends before the code is broken.");
    t.ok(!(await game.reply(secret)).waiting, "Every letter is in place, but the game goes on.");
  }),
];

export const mistakes: Mistakes = {
  "never-seeded": (_t, { message }) => message.endsWith("in every game."),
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
