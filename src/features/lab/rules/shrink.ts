/**
 * Makes a failing case smaller while it still fails: first by dropping values, then by replacing
 * them with their ranks. `attempt` gives the failing case for an input, if it is one.
 */
export async function shrink<Case extends { input: number[] }>(
  failing: Case,
  attempt: (input: number[]) => Promise<Case | undefined>,
): Promise<Case> {
  let best = failing;
  let chunk = Math.ceil(best.input.length / 2);
  while (chunk > 0) {
    const before = best.input.length;
    for (let start = 0; start < best.input.length;) {
      const smaller = await attempt(best.input.toSpliced(start, chunk));
      if (smaller) best = smaller;
      else start += chunk;
    }
    // Dropping one value can free another, so single values are tried until none will go.
    if (chunk > 1 || best.input.length === before) chunk = Math.floor(chunk / 2);
  }
  const ascending = [...new Set(best.input)].sort((a, b) => a - b);
  return (await attempt(best.input.map((value) => ascending.indexOf(value) + 1))) ?? best;
}
