/** The fresh values that a generated question is about. */

export type Random = () => number;
export type Drawn = number | number[] | number[][];
export type Values = Record<string, Drawn>;

interface Range {
  from: number;
  to: number;
}

export interface ListDraw extends Range {
  /** The least and the most. */
  length: [number, number];
  rows?: number;
  sorted?: boolean | "halves";
  repeats?: boolean;
}

export type Draw = Range | ListDraw | { among: string } | { missingFrom: string };

const between = (random: Random, from: number, to: number): number =>
  from + Math.floor(random() * (to - from + 1));

const oneOf = <T>(random: Random, items: T[]): T => items[between(random, 0, items.length - 1)];

const numbers = (from: number, to: number): number[] =>
  Array.from({ length: to - from + 1 }, (_, at) => from + at);

const ascending = (values: number[]): number[] => values.toSorted((a, b) => a - b);

export const drawSeed = (random: Random): number => between(random, 0, 2 ** 31 - 1);

export function shuffled<T>(items: T[], random: Random): T[] {
  const left = [...items];
  return items.flatMap(() => left.splice(between(random, 0, left.length - 1), 1));
}

function drawList(draw: ListDraw, random: Random): number[] | number[][] {
  const { from, to, rows, sorted, repeats } = draw;
  const length = between(random, ...draw.length);
  const total = length * (rows ?? 1);
  const values = repeats
    ? Array.from({ length: total }, () => between(random, from, to))
    : shuffled(numbers(from, to), random).slice(0, total);
  if (rows) return numbers(0, rows - 1).map((row) => values.slice(row * length).slice(0, length));
  if (sorted !== "halves") return sorted ? ascending(values) : values;
  const half = Math.ceil(length / 2);
  return [values.slice(0, half), values.slice(half)].flatMap(ascending);
}

/** In the order given, so a draw may use those before it. */
export function drawValues(draws: Record<string, Draw>, random: Random): Values {
  const values: Values = {};
  const listed = (name: string): number[] => [values[name]].flat(2);
  for (const [name, draw] of Object.entries(draws)) {
    if ("among" in draw) values[name] = oneOf(random, listed(draw.among));
    else if ("missingFrom" in draw) {
      const present = listed(draw.missingFrom);
      const near = numbers(Math.min(...present) - 1, Math.max(...present) + 1);
      const absent = near.filter((value) => !present.includes(value));
      values[name] = oneOf(random, absent);
    } else if ("length" in draw) values[name] = drawList(draw, random);
    else values[name] = between(random, draw.from, draw.to);
  }
  return values;
}

export const showDrawn = (value: Drawn): string =>
  Array.isArray(value) ? `[${value.map(showDrawn).join(", ")}]` : String(value);

/** `{k}`, `{k + 1}` or `{k - 1}`. Braces with a space inside them are code, and stay. */
export const BLANK = /\{([A-Za-z]\w*)(?: ?([+-]) ?(\d+))?\}/g;

export function fill(text: string, values: Values): string {
  return text.replace(BLANK, (_, name: string, sign?: string, amount?: string) =>
    sign ? String(Number(values[name]) + Number(`${sign}${amount}`)) : showDrawn(values[name]),
  );
}
