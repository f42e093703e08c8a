// What the checks of this chapter's exercises have in common.
import {
  range,
  sorted,
  SORTS,
  type Program,
  type Result,
  type Tester,
} from "stepbook/checks";

/** Ways to run the student's function `name`, which sorts an array of numbers in place. */
export function sortWith(name: string) {
  const sort = (t: Program, values: number[]) =>
    t.call(name, [values], { ban: SORTS });
  const after = async (t: Program, values: number[]) =>
    (await sort(t, values)).args[0];
  async function sorts(t: Tester, values: number[]) {
    const run = await sort(t, values);
    t.equal(
      run.args[0],
      sorted(values),
      "The array is not as it should be afterwards.",
    );
    return run;
  }
  async function sortsAny(t: Tester): Promise<void> {
    await sorts(t, t.numbers());
  }
  return { sort, after, sorts, sortsAny };
}

/** `n` different numbers in order, unevenly spaced on both sides of zero. */
export const rising = (n: number) =>
  range(0, n).map((i) => 9 * i + ((i * i) % 7) - 3 * n);

/** Thoroughly mixed, and the same each time. `t.shuffle` tries nearly unchanged orders too. */
export function mixed(values: number[]): number[] {
  const rest = [...values];
  let state = 1;
  return values.map(() => {
    state = (state * 48271) % 2147483647;
    return rest.splice(state % rest.length, 1)[0];
  });
}

/** The indexes at which two orders differ. */
export const changedIndexes = (
  before: number[],
  after: number[],
) =>
  range(0, before.length).filter(
    (i) => before[i] !== after[i],
  );

/** Each comparison in turn, as the indexes at which its two elements began. */
export function comparedPairs({
  trace,
}: Result): number[][] {
  const items = trace.at(0).object(trace.input!).items();
  const indexOf = new Map(
    items.map(({ identity }, index) => [identity, index]),
  );
  const pairs: number[][] = [];
  for (
    let step = trace.find(0, 1, "compare");
    step;
    step = trace.find(step, 1, "compare")
  ) {
    for (const event of trace.at(step).events) {
      if (
        event.kind === "compare" &&
        event.counted &&
        event.elements
      )
        pairs.push(
          event.elements.flatMap(
            (identity) => indexOf.get(identity) ?? [],
          ),
        );
    }
  }
  return pairs;
}

/** Whether one of the `n` values was compared with most of the others, as a first pivot is. */
export function usesPivot(
  run: Result,
  n: number,
): boolean {
  const others = range(0, n).map(() => new Set<number>());
  for (const pair of comparedPairs(run)) {
    if (pair.length < 2) continue;
    others[pair[0]].add(pair[1]);
    others[pair[1]].add(pair[0]);
  }
  return others.some(({ size }) => size >= 0.9 * n);
}
