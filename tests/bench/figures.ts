export const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);

/** The least of the values that `share` of them do not exceed. */
export const percentile = (values: number[], share: number): number =>
  values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1];

export const median = (values: number[]): number => percentile(values, 0.5);

/** Gives the milliseconds that `act` takes. */
export async function timed(act: () => unknown): Promise<number> {
  const start = performance.now();
  await act();
  return performance.now() - start;
}

const rounded = (value: number): string =>
  value.toLocaleString("en", { maximumSignificantDigits: 3 });

/** Prints a plain figure, which has no target. */
export function report(what: string, value: number, unit: string): void {
  console.log(`  ${what}: ${rounded(value)}${unit}`);
}

/** Prints a ratio against its target. A miss makes the benchmark exit with 1. */
export function hold(what: string, ratio: number, atMost: number): void {
  const isMet = ratio > 0 && ratio <= atMost;
  console.log(`${isMet ? "met" : "MISSED"}  ${what}: ${rounded(ratio)}× (at most ${atMost}×)`);
  if (!isMet) process.exitCode = 1;
}
