/** Which of a question's wrong choices are offered. */
import { shuffled, type Random } from "./draw.ts";

export const MOST_CHOICES = 4;
export const FEWEST_CHOICES = 3;

/**
 * Mistakes tend to fall on both sides of a number, so a reader could score by always picking one in
 * the middle. The right answer's place by size is therefore drawn first, among those possible.
 */
export function wrongToOffer<Choice extends { text: string }>(
  right: Choice,
  wrong: Choice[],
  random: Random,
): Choice[] {
  const most = MOST_CHOICES - 1;
  const firstFew = wrong.slice(0, most);
  if ([right, ...wrong].some(({ text }) => Number.isNaN(Number(text)))) return firstFew;
  const below = wrong.filter(({ text }) => Number(text) < Number(right.text));
  const above = wrong.filter((choice) => !below.includes(choice));
  const sets = Array.from({ length: MOST_CHOICES }, (_, place) => {
    const set = [...below.slice(0, place), ...above.slice(0, most - place)];
    // The smallest or the largest is still so with one choice fewer.
    const needed = place === 0 || place === most ? FEWEST_CHOICES - 1 : most;
    return set.length >= needed ? [set] : [];
  }).flat();
  return shuffled(sets, random)[0] ?? firstFew;
}
