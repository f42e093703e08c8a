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

/** Digits with one mark between each group and the next: `1.407`, `555-0142`, `3,4,5`. */
const GROUPS = /(?:(?<![\w-])-)?\d+(?:[.,-]\d+)*/;

/** The ways to read the number that `head` begins, each with how many of `rest` it takes. */
function readings(head: string, rest: string[]): { text: string; taken: number }[] {
  const decimal = rest[0]?.startsWith(".") ? [{ text: head + rest[0], taken: 1 }] : [];
  const joined = rest.map((_, last) => {
    const digits = rest.slice(0, last + 1).map((part) => part.slice(1));
    return { text: head + digits.join(""), taken: last + 1 };
  });
  // Only a long number, such as a phone number, is ever split.
  return [...decimal, { text: head, taken: 0 }, ...joined.filter(({ text }) => text.length > 4)];
}

function wantedIn(groups: string, wanted: Set<Printable>): number[] {
  // Each part but the first begins with its mark.
  const parts = groups.split(/(?<=\d)(?=[.,-])/);
  const found: number[] = [];
  for (let at = 0; at < parts.length; at++) {
    const all = readings(parts[at].slice(at === 0 ? 0 : 1), parts.slice(at + 1, at + 4));
    const reading = all.find(({ text }) => wanted.has(Number(text)));
    if (!reading) continue;
    found.push(Number(reading.text));
    at += reading.taken;
  }
  return found;
}

/**
 * Those of `values` that `text` holds, in the order and as often as it holds them. Anything else
 * is taken for a label. Single letters are found whether spaced out or run together.
 */
export function valuesIn(text: string, values: readonly Printable[]): Printable[] {
  const wanted = new Set(values);
  const isSpelt = (token: string): boolean => [...token].every((letter) => wanted.has(letter));
  const tokens = text.match(new RegExp(`${GROUPS.source}|${WORD.source}`, "gu")) ?? [];
  return tokens.flatMap((token): Printable[] => {
    if (wanted.has(token)) return [token];
    if (isSpelt(token)) return [...token];
    return /\d/.test(token) ? wantedIn(token, wanted) : [];
  });
}
