import type { Drawn } from "./draw.ts";

/** Enough for the cases of an exercise, and it bounds the student's wait. */
const MAX_ATTEMPTS = 60;

function* simpler({ choices, items }: Drawn): Generator<number[]> {
  for (const { from, to, lengthAt } of items) {
    if (choices[lengthAt] === 0) continue;
    yield choices.with(lengthAt, choices[lengthAt] - 1).toSpliced(from, to - from);
  }
  // Ranks keep the order of the values, which is all that most sorts and searches can see.
  const lengths = new Set(items.map(({ lengthAt }) => lengthAt));
  const values = [...new Set(choices.filter((_, at) => !lengths.has(at)))].sort((a, b) => a - b);
  yield choices.map((choice, at) => (lengths.has(at) ? choice : values.indexOf(choice)));
  for (const [at, choice] of choices.entries()) {
    for (let cut = choice; cut > 0; cut = Math.floor(cut / 2)) yield choices.with(at, choice - cut);
  }
}

function isSimpler(a: number[], b: number[]): boolean {
  if (a.length !== b.length) return a.length < b.length;
  const at = a.findIndex((choice, index) => choice !== b[index]);
  return at >= 0 && a[at] < b[at];
}

/** The simplest failing case to be found from `first`. `attempt` may give up with "stop". */
export async function shrink<T extends { drawn: Drawn }>(
  first: T,
  attempt: (choices: number[]) => Promise<T | "passed" | "stop">,
): Promise<T> {
  const tried = new Set([first.drawn.choices.join()]);
  let best = first;
  for (let improved = true; improved;) {
    improved = false;
    for (const choices of simpler(best.drawn)) {
      if (tried.has(choices.join())) continue;
      if (tried.add(choices.join()).size > MAX_ATTEMPTS) return best;
      const result = await attempt(choices);
      if (result === "stop") return best;
      if (result === "passed" || !isSimpler(result.drawn.choices, best.drawn.choices)) continue;
      best = result;
      improved = true;
      break;
    }
  }
  return best;
}
