import { check, linesOf, type Mistakes, type Result } from "stepbook/checks";
import { USUAL, breakCode, gameChecks, nearMiss, startGame } from "../../referee/checks.ts";

const TOLD_LOST = "A win on the last guess is given the message for a loss.";

// The wording is the student's, so messages count as swapped only if both read the wrong way.
const GOOD_NEWS = /\b(win|won|broke|cracked|congratulations|well done)\b/i;
const BAD_NEWS = /\b(lose|lost|out of|no more|sorry|bad luck)\b/i;
const toneOf = (lines: string[]) =>
  Number(GOOD_NEWS.test(lines.join())) - Number(BAD_NEWS.test(lines.join()));

/** The lines of a turn, without the counts and codes that differ from turn to turn. */
const wording = ({ output }: Result) =>
  linesOf(output.replace(/\d+|\b[A-F]+\b/g, "")).map((line) => line.replace(/\W+/g, " ").trim());

export const checks = [
  ...gameChecks(true),
  ...[10, 3].map((MAX_GUESSES) =>
    check(`Is lost after ${MAX_GUESSES} wrong guesses, and no sooner`, async (t) => {
      const start = await startGame(t, MAX_GUESSES === 10 ? USUAL : { ...USUAL, MAX_GUESSES });
      const secret = await breakCode(t, start, USUAL, true);
      const earlyWin = await (await start.reply(nearMiss(secret))).reply(secret);
      let game = start;
      for (let guesses = 1; guesses < MAX_GUESSES; guesses++) {
        game = await game.reply(nearMiss(secret));
        t.ok(game.waiting, `The game ends after only ${guesses} of its ${MAX_GUESSES} guesses.`);
      }
      const loss = await game.reply(nearMiss(secret));
      t.ok(!loss.waiting, `After ${MAX_GUESSES} wrong guesses, the game asks for another.`);
      const usual = [...wording(game), ...wording(earlyWin), ""];
      const badNews = wording(loss).filter((line) => !usual.includes(line));
      t.ok(badNews.length > 0, "The game ends without telling the player that they lost.");
      const lateWin = await game.reply(secret);
      t.ok(!earlyWin.waiting && !lateWin.waiting, "The game should end after a win.");
      t.ok(!badNews.every((line) => wording(lateWin).includes(line)), TOLD_LOST);
      const goodNews = wording(earlyWin).filter((line) => !wording(loss).includes(line));
      t.ok(
        toneOf(badNews) <= 0 || toneOf(goodNews) >= 0,
        "The winner is told that they lost, and the loser that they won.",
      );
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
