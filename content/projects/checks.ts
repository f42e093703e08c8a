// What the projects' checks have in common.
import type { Mistakes, Tester } from "stepbook/checks";

/**
 * Starts the answer afresh, with one seed after another, until each outcome has come up. A fair
 * choice among a few outcomes misses one less than once in 10⁹.
 */
export async function allComeUp(
  t: Tester,
  what: string,
  outcomes: string[],
  outcomeOf: (seed: number) => Promise<string | undefined>,
): Promise<void> {
  const runs = 20 * outcomes.length;
  let missing = outcomes;
  for (let seed = 1; seed <= runs && missing.length > 0; seed++) {
    const outcome = await outcomeOf(seed);
    missing = missing.filter((each) => each !== outcome);
  }
  t.ok(missing.length === 0, `In ${runs} runs, ${what} was never \`${missing[0]}\`.`, {
    expected: `any of ${outcomes.join(", ")}, chosen with ${t.language === "cpp" ? "rand" : "Math.random"}`,
    actual: outcomes.filter((each) => !missing.includes(each)).join(", ") || "none of them",
  });
}

/** Whether `allComeUp` failed because every run had the same outcome, as it does with no `srand`. */
export const neverVaries: Mistakes[string] = (_t, { expected = "", actual = "" }) =>
  expected.startsWith("any of ") && /^\w+$/.test(actual);

/** Each different pair of neighbours. Results that go round in a fixed order have few. */
export function pairsIn(results: string[]): Set<string> {
  return new Set(results.slice(1).map((result, at) => `${results[at]} ${result}`));
}

/** Finds a running total that is kept outside its function, and so is right only once. */
export async function sameTwice(t: Tester, name: string, args: unknown[]): Promise<void> {
  const [first, second] = (await t.sample(name, args, 2)).returned;
  const message = "The same call gives another result the second time. Start afresh in each call.";
  t.equal(second, first, message);
}
