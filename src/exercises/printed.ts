// Reading what a program printed, where the layout and the wording are the student's own.

export type Printable = number | string;

// eslint-disable-next-line no-control-regex -- colours begin with the escape character
const COLOUR = /\x1b\[[\d;?]*[a-z]/gi;
// A hyphen that follows a word, a digit or another hyphen separates; any other is a minus sign.
const NUMBER = /(?:(?<![\w-])-)?\d+(?:\.\d+)?/g;
const WORD = /[\p{L}\p{M}]+/gu;

export function withoutColours(text: string): string {
  return text.replace(COLOUR, "");
}

/** The lines, without trailing spaces or blank lines at the end. */
export function linesOf(text: string): string[] {
  const trimmed = text.trimEnd();
  return trimmed ? trimmed.split("\n").map((line) => line.trimEnd()) : [];
}

export function numbersIn(text: string): number[] {
  return (text.match(NUMBER) ?? []).map(Number);
}

/** The first number after `label` on its line, whatever its case. */
export function numberAfter(text: string, label: string): number | undefined {
  const rest = text.toLowerCase().split(label.toLowerCase()).slice(1);
  return rest.flatMap((after) => numbersIn(after.split("\n")[0]))[0];
}

/**
 * Those of `values` that `text` holds, in the order and as often as it holds them. Anything else
 * is taken for a label. Single letters are found whether spaced out or run together.
 */
export function valuesIn(text: string, values: readonly Printable[]): Printable[] {
  const wanted = new Set(values);
  const tokens = text.match(new RegExp(`${NUMBER.source}|${WORD.source}`, "gu")) ?? [];
  return tokens.flatMap((token): Printable[] => {
    if (wanted.has(token)) return [token];
    if (wanted.has(Number(token))) return [Number(token)];
    return [...token].every((letter) => wanted.has(letter)) ? [...token] : [];
  });
}
