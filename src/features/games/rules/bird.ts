import { lettersOf } from "./letters.ts";

/** Right place; in the word but elsewhere; neither. */
export type Mark = "O" | "X" | "-";

export function markGuess(secret: string, guess: string): Mark[] {
  const wanted = lettersOf(secret);
  const given = lettersOf(guess);
  const spare = wanted.filter((letter, i) => letter !== given[i]);
  return given.map((letter, i) => {
    if (letter === wanted[i]) return "O";
    if (!spare.includes(letter)) return "-";
    spare.splice(spare.indexOf(letter), 1);
    return "X";
  });
}

/** The best mark that each guessed letter has earned, so that a key never loses what was learned. */
export function bestMarks(secret: string, guesses: string[]): Map<string, Mark> {
  const best = new Map<string, Mark>();
  for (const guess of guesses) {
    const marks = markGuess(secret, guess);
    lettersOf(guess).forEach((letter, i) => {
      const known = best.get(letter);
      if (known !== "O" && (known !== "X" || marks[i] === "O")) best.set(letter, marks[i]);
    });
  }
  return best;
}

export function notInWord(secret: string, guesses: string[]): string[] {
  const absent = [...bestMarks(secret, guesses)].filter(([, mark]) => mark === "-");
  return absent.map(([letter]) => letter).sort();
}

/** The word with every letter placed so far, and "" for each blank. */
export function placedLetters(secret: string, guesses: string[]): string[] {
  const rows = guesses.map(lettersOf);
  return lettersOf(secret).map((letter, i) =>
    rows.some((row) => row[i] === letter) ? letter : "",
  );
}

function times(count: number): string {
  return ["once", "twice"][count - 1] ?? `${count} times`;
}

/** Explains a `-` on a letter that is in the word. It tells nothing that the marks do not. */
export function repeatNote(secret: string, guess: string): string | undefined {
  const given = lettersOf(guess);
  const marks = markGuess(secret, guess);
  const notes = [...new Set(given)].flatMap((letter) => {
    const own = marks.filter((_, i) => given[i] === letter);
    const earned = own.filter((mark) => mark !== "-").length;
    if (earned === 0 || earned === own.length) return [];
    return `You used “${letter}” ${times(own.length)}, but the word has it only ${times(earned)}.`;
  });
  if (notes.length === 0) return undefined;
  return `${notes.join(" ")} Copies in the right place are marked first, then others from the left. A spare copy gets a dash.`;
}
