// What the Mastermind exercises' checks have in common.
import { numberAfter, range, type Result, type Tester } from "stepbook/checks";
import { alphabetOf, fits, score, type Turn } from "../../../../src/games/mastermind/rules.ts";

export { alphabetOf, score };

export type Constants = { SIZE: number; LETTERS: number };

export const USUAL: Constants = { SIZE: 4, LETTERS: 6 };

export function drawCode(t: Tester, { SIZE, LETTERS }: Constants): string[] {
  return t.array(() => t.pick(alphabetOf(LETTERS)), SIZE);
}

/** Tries one of the two counting functions on random codes. */
export async function checkCount(
  t: Tester,
  name: string,
  count: "rightLetters" | "rightPlace",
  constants: Constants,
): Promise<void> {
  const [code, guess] = [drawCode(t, constants), drawCode(t, constants)];
  const run = await t.call(name, [code, guess], constants === USUAL ? {} : { constants });
  t.returns(run, score(code.join(""), guess.join(""))[count]);
  t.unchanged(run);
}

function allCodes({ SIZE, LETTERS }: Constants): string[] {
  const longer = (codes: string[]) =>
    codes.flatMap((code) => alphabetOf(LETTERS).map((letter) => code + letter));
  return range(0, SIZE).reduce(longer, [""]);
}

export function reportOf(t: Tester, guess: string, { output }: Result): Turn {
  const rightLetters = numberAfter(output, "Right letters");
  const rightPlace = numberAfter(output, "In the right place");
  if (rightLetters === undefined || rightPlace === undefined) {
    const expected = "Right letters: …\nIn the right place: …";
    const actual = output.trimEnd() || "(nothing)";
    return t.fail("After a guess, print each label with its count after it.", { expected, actual });
  }
  return { guess, rightLetters, rightPlace };
}

/**
 * Finds a game's secret as a player would, by guessing a code that fits every report so far. With
 * `afresh`, each guess is the game's first, so that a limit on guesses never gets in the way.
 */
export async function breakCode(
  t: Tester,
  start: Result,
  constants: Constants,
  afresh = false,
): Promise<string> {
  t.ok(start.waiting, "The game should ask for a guess.");
  let possible = allCodes(constants);
  for (let game = start; ;) {
    const guess = possible[Math.floor(possible.length / 2)];
    const next = await game.reply(guess);
    if (!next.waiting) return guess;
    const report = reportOf(t, guess, next);
    t.ok(report.rightPlace < constants.SIZE, "Every letter is in place, but the game goes on.");
    possible = possible.filter((code) => fits(code, report));
    t.ok(possible.length > 0, "No single code could give all of these counts.");
    if (!afresh) game = next;
  }
}

/** A guess that differs from the secret in its first letter alone. */
export const nearMiss = (secret: string): string =>
  (secret[0] === "A" ? "B" : "A") + secret.slice(1);

/** Plays a game to its end, then tries telling guesses on the same secret. Returns that secret. */
export async function checkGame(
  t: Tester,
  seed: number,
  constants: Constants,
  afresh = false,
): Promise<string> {
  const options = constants === USUAL ? {} : { constants };
  const start = await t.talk({
    main: "playMastermind",
    seed,
    ...options,
  });
  const secret = await breakCode(t, start, constants, afresh);
  for (const guess of [nearMiss(secret), secret.slice(1) + secret[0]]) {
    if (guess === secret) continue;
    const next = await start.reply(guess);
    t.ok(
      next.waiting,
      `The game ends after \`${secret}\`, and also after \`${guess}\`. Only the code itself should end it.`,
    );
    const expected = { guess, ...score(secret, guess) };
    t.equal(
      reportOf(t, guess, next),
      expected,
      `These counts are wrong for the code \`${secret}\`.`,
    );
  }
  return secret;
}
