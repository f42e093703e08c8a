import { check, linesOf, type Mistakes, type Result } from "stepbook/checks";
import { USUAL, breakCode, checkGame, nearMiss } from "../../referee/checks.ts";

const TOLD_LOST = "A win on the last guess is given the message for a loss.";
const GOES_ON = "The guesses are used up, but the game asks for another.";

/** The lines of a turn, without the counts and codes that differ from turn to turn. */
const wording = ({ output }: Result) =>
  linesOf(output.replace(/\d+|\b[A-F]+\b/g, "")).map((line) => line.replace(/\W+/g, " ").trim());

export const checks = [
  check("Still plays properly", async (t) => {
    await checkGame(t, 1, USUAL, true);
  }),
  ...[10, 3].map((MAX_GUESSES) =>
    check(`Is lost after ${MAX_GUESSES} wrong guesses, and no sooner`, async (t) => {
      const start = await t.talk({
        main: "playMastermind",
        constants: { MAX_GUESSES },
      });
      const secret = await breakCode(t, start, USUAL, true);
      const earlyWin = await (await start.reply(nearMiss(secret))).reply(secret);
      let game = start;
      for (let guesses = 1; guesses < MAX_GUESSES; guesses++) {
        game = await game.reply(nearMiss(secret));
        t.ok(game.waiting, `The game ends after only ${guesses} of its ${MAX_GUESSES} guesses.`);
      }
      const loss = await game.reply(nearMiss(secret));
      t.ok(!loss.waiting, GOES_ON);
      const usual = [...wording(game), ...wording(earlyWin), ""];
      const badNews = wording(loss).filter((line) => !usual.includes(line));
      t.ok(badNews.length > 0, "The game ends without telling the player that they lost.");
      const lateWin = wording(await game.reply(secret));
      t.ok(!badNews.every((line) => lateWin.includes(line)), TOLD_LOST);
    }),
  ),
];

export const mistakes: Mistakes = {
  "last-guess-loses": (_t, { message }) => message === TOLD_LOST,
  "one-guess-extra": async (t) => {
    const constants = { MAX_GUESSES: 1, SIZE: 9 };
    const first = await (await t.talk({ main: "playMastermind", constants })).reply("AAAAAAAAA");
    return first.waiting && !(await first.reply("AAAAAAAAA")).waiting;
  },
};
