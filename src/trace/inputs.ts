/** The kinds of input that a reader can ask for, with their names on the page. */
export const SHAPES = {
  random: "Random",
  sorted: "Sorted",
  reversed: "Reversed",
  "nearly-sorted": "Nearly sorted",
  "few-distinct": "Few distinct",
} as const;

export type Shape = keyof typeof SHAPES;

type Random = () => number;

/** Positive whole numbers, all different unless the shape is `few-distinct`. */
export function makeInput(shape: Shape, size: number, random: Random): number[] {
  if (shape === "few-distinct") return fewDistinct(size, random);
  const values = distinct(size, random);
  if (shape === "random") return values;
  values.sort((a, b) => a - b);
  if (shape === "reversed") return values.reverse();
  return shape === "sorted" ? values : disturb(values, random);
}

function distinct(size: number, random: Random): number[] {
  // Up to 99 while that is enough, since two digits fit under a bar.
  const pool = Array.from({ length: Math.max(size, 95) }, (_, index) => index + 5);
  return shuffle(pool, random).slice(0, size);
}

function fewDistinct(size: number, random: Random): number[] {
  const kinds = Math.min(4, Math.ceil(size / 2));
  const values = Array.from({ length: size }, (_, index) => 20 * (1 + (index % kinds)));
  return shuffle(values, random);
}

/** Exchanges one pair of neighbours in every ten values. The pairs never overlap. */
function disturb(values: number[], random: Random): number[] {
  for (let start = 0; start + 1 < values.length; start += 10) {
    const pairs = Math.min(10, values.length - start) - 1;
    const at = start + Math.floor(random() * pairs);
    [values[at], values[at + 1]] = [values[at + 1], values[at]];
  }
  return values;
}

function shuffle(values: number[], random: Random): number[] {
  for (let last = values.length - 1; last > 0; last--) {
    const other = Math.floor(random() * (last + 1));
    [values[last], values[other]] = [values[other], values[last]];
  }
  return values;
}
