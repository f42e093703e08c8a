/** Judges random results. A fair answer fails any one of these tests less than once in 10⁹. */
import { CheckError } from "./options.ts";
import type { Printable } from "./printed.ts";
import { show } from "./values.ts";

const ODDS = 1e9;

/** How many fair draws show each of `outcomes` equally likely results. */
export function enoughDraws(outcomes: number): number {
  return Math.ceil(outcomes * Math.log(outcomes * ODDS));
}

/** Chernoff's bound on the chance of a count this far from `expected`, as minus its logarithm. */
function surprise(count: number, expected: number): number {
  return expected - count + (count > 0 ? count * Math.log(count / expected) : 0);
}

/** How results differ from an even spread over `outcomes`, if more than chance could explain. */
export function unevennessOf(
  results: readonly unknown[],
  outcomes: readonly Printable[],
  slack: number,
): { message: string; expected: string; actual: string } | undefined {
  const least = enoughDraws(outcomes.length * slack);
  if (results.length < least)
    throw new CheckError(`\`t.evenly\` needs at least ${least} results to judge these outcomes.`);
  const counts = new Map<unknown, number>(outcomes.map((outcome) => [outcome, 0]));
  for (const result of results) {
    const count = counts.get(result);
    if (count === undefined) {
      const message = `One result was \`${show(result)}\`, which should never come up.`;
      return { message, expected: `one of ${show(outcomes)}`, actual: show(result) };
    }
    counts.set(result, count + 1);
  }

  const share = results.length / outcomes.length;
  const threshold = Math.log(outcomes.length * ODDS);
  const [low, high] = [share / slack, share * slack];
  const byCount = [...counts].sort(([, a], [, b]) => a - b);
  const [rare, fewest] = byCount[0];
  const [common, most] = byCount[byCount.length - 1];
  const isRare = fewest < low && surprise(fewest, low) >= threshold;
  const isCommon = most > high && surprise(most, high) >= threshold;
  if (!isRare && !isCommon) return undefined;
  const [outcome, count] = isRare ? [rare, fewest] : [common, most];
  const times = count === 1 ? "once" : `${count} times`;
  const how = count === 0 ? "never came up" : `came up far too ${isRare ? "seldom" : "often"}`;
  return {
    message: `In ${results.length} tries, \`${String(outcome)}\` ${how}. Each should be as likely as any other.`,
    expected: `about ${Math.round(share)} times`,
    actual: times,
  };
}
