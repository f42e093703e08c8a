// What the Mastermind exercises' checks have in common.
import { check, numberAfter, range, type Result, type Tester } from "stepbook/checks";
import { countsFor as score, type Score } from "stepbook/mastermind";
import { sameTwice } from "../../checks.ts";

export { score };

type Turn = Score & { guess: string };

export const alphabetOf = (letters: number) => [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ".slice(0, letters)];

/** Whether `code` would have earned the score that `turn` was given. */
function fits(code: string, turn: Turn): boolean {
  const { rightLetters, rightPlace } = score(code, turn.guess);
  return rightLetters === turn.rightLetters && rightPlace === turn.rightPlace;
}

export type Constants = { SIZE: number; LETTERS: number };

export const USUAL: Constants = { SIZE: 4, LETTERS: 6 };
const LARGE: Constants = { SIZE: 9, LETTERS: 9 };

export function drawCode(t: Tester, { SIZE, LETTERS }: Constants): string[] {
  return t.array(() => t.pick(alphabetOf(LETTERS)), SIZE);
}

/** TypeScript lets a loop that runs too far store at -1, or add `undefined` after the last letter. */
export function storesInside(t: Tester, { trace }: Pick<Result, "trace">, SIZE: number): void {
  for (const step of range(1, trace.steps + 1)) {
    const { events, line } = trace.at(step);
    for (const event of events) {
      if (event.kind !== "write" || event.place.kind !== "item") continue;
      const { label, place, value } = event;
      const isOutside = place.index < 0 || (place.index >= SIZE && value === undefined);
      if (isOutside && /^(code|guess)\[/.test(label))
        t.fail(`Line ${line} stores into \`${label}\`, which is outside the array.`);
    }
  }
}

/** The checks for one of the two counting functions. Each of `pairs` is a code and a guess. */
export function countingChecks(
  title: string,
  name: string,
  count: "rightLetters" | "rightPlace",
  pairs: string[],
) {
  async function counts(t: Tester, code: string[], guess: string[], LETTERS: number) {
    const constants = { SIZE: code.length, LETTERS };
    const run = await t.call(name, [code, guess], { constants });
    t.returns(run, score(code.join(""), guess.join(""))[count]);
    t.unchanged(run);
  }
  async function countsEach(t: Tester, list: string[], LETTERS: number) {
    for (const [code, guess] of list.map((pair) => pair.split("/")))
      await counts(t, [...code], [...guess], LETTERS);
  }
  return [
    check(title, (t) => counts(t, drawCode(t, USUAL), drawCode(t, USUAL), USUAL.LETTERS)),
    check("Copes with repeated letters", (t) => countsEach(t, pairs, USUAL.LETTERS)),
    check(
      "Follows SIZE and LETTERS",
      (t) => counts(t, drawCode(t, LARGE), drawCode(t, LARGE), LARGE.LETTERS),
      { cases: 8 },
    ),
    check("Copes with one place, and with the whole alphabet", (t) =>
      countsEach(t, ["A/A", "A/B", "ZQZAMMMXYZKZ/ZZQAMXMMKYJZ"], 26),
    ),
    check("Gives the same result when called again", (t) =>
      sameTwice(t, name, [[..."ABCD"], [..."ACBD"]]),
    ),
    // An easy one, for partial credit.
    check("Counts a guess that is all right, and one that is all wrong", (t) =>
      countsEach(t, ["ABCD/ABCD", "ABCD/EFEF"], USUAL.LETTERS),
    ),
  ];
}

function allCodes({ SIZE, LETTERS }: Constants): string[] {
  const longer = (codes: string[]) =>
    codes.flatMap((code) => alphabetOf(LETTERS).map((letter) => code + letter));
  return range(0, SIZE).reduce(longer, [""]);
}

function reportOf(t: Tester, guess: string, { output }: Result): Turn {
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

export const startGame = (t: Tester, constants: Record<string, number>, seed = 1) =>
  t.talk({ main: "playMastermind", constants, seed });

/** Plays a game to its end, then tries telling guesses on the same secret. Returns that secret. */
async function checkGame(
  t: Tester,
  seed: number,
  constants: Constants,
  afresh: boolean,
): Promise<string> {
  const start = await startGame(t, constants, seed);
  const secret = await breakCode(t, start, constants, afresh);
  let next = start;
  for (const guess of [nearMiss(secret), secret.slice(1) + secret[0]]) {
    if (guess === secret) continue;
    next = await next.reply(guess);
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

/** A guess of one letter throughout counts that letter's copies, and a long code has every letter. */
async function checkLetters(t: Tester): Promise<void> {
  const [SIZE, LETTERS] = [150, 7];
  const start = await t.talk({
    main: "playMastermind",
    constants: { SIZE, LETTERS },
    steps: 500_000,
  });
  let total = 0;
  for (const letter of alphabetOf(LETTERS)) {
    const guess = letter.repeat(SIZE);
    const next = await start.reply(guess);
    t.ok(next.waiting, `A code of ${SIZE} letters is all \`${letter}\`. Draw each letter afresh.`);
    const { rightLetters, rightPlace } = reportOf(t, guess, next);
    t.ok(rightPlace > 0, `A code of ${SIZE} letters has no \`${letter}\`, though it is allowed.`);
    t.equal(rightLetters, rightPlace, "With one letter throughout, the two counts should agree.");
    total += rightPlace;
  }
  t.equal(total, SIZE, "The allowed letters do not fill all the places of the code.");
}

/** The checks for a whole game. `afresh` is for one with a limit on guesses. */
export const gameChecks = (afresh: boolean) => [
  check("Plays to the end, with a new code each time", async (t) => {
    const secrets = new Set<string>();
    for (let seed = 1; seed <= 6 && secrets.size < 2; seed++)
      secrets.add(await checkGame(t, seed, USUAL, afresh));
    t.ok(secrets.size > 1, `The code is \`${[...secrets][0]}\` in every game.`);
  }),
  check("Follows SIZE and LETTERS", async (t) => {
    await checkGame(t, 7, { SIZE: 5, LETTERS: 3 }, afresh);
    await checkGame(t, 8, { SIZE: 1, LETTERS: 2 }, afresh);
  }),
  check("Makes its code from all the allowed letters", checkLetters),
  check("Stays inside its arrays", async (t) => {
    storesInside(t, await (await startGame(t, USUAL)).reply("ABCD"), USUAL.SIZE);
  }),
];
