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

/** Prints a figure, by default a ratio, against its target. A miss makes the benchmark exit with 1. */
export function hold(what: string, value: number, atMost: number, unit = "×"): void {
  const isMet = value > 0 && value <= atMost;
  console.log(
    `${isMet ? "met" : "MISSED"}  ${what}: ${rounded(value)}${unit} (at most ${atMost}${unit})`,
  );
  if (!isMet) process.exitCode = 1;
}
