/** An input, as the whole numbers that it is made from. Fewer are simpler, and then lower ones. */
export interface Choices {
  choices: number[];
  /** The choices behind each array item, and the one that says how many that array can spare. */
  items: { from: number; to: number; lengthAt: number }[];
}

/** One way to simplify an input. It gives the choices to try, the boldest first. */
export type Pass<Drawn = Choices> = (drawn: Drawn) => Iterable<number[]>;

/** Leaves out half of an array, then a quarter, and so on down to single items. */
export function* dropItems({ choices, items }: Choices): Iterable<number[]> {
  for (const lengthAt of new Set(items.map((item) => item.lengthAt))) {
    const own = items.filter((item) => item.lengthAt === lengthAt);
    const most = Math.min(choices[lengthAt], Math.max(1, own.length >> 1));
    for (let count = most; count > 0; count >>= 1) {
      for (let first = 0; first + count <= own.length; first += count) {
        const [{ from }, { to }] = [own[first], own[first + count - 1]];
        yield choices.with(lengthAt, choices[lengthAt] - count).toSpliced(from, to - from);
      }
    }
  }
}

/** The different values, in increasing order. A value's index there is its rank. */
export const distinct = (values: number[]): number[] => [...new Set(values)].sort((a, b) => a - b);

/** Ranks keep the order of the values, which is all that most sorts and searches can see. */
export function* rankValues({ choices, items }: Choices): Iterable<number[]> {
  const lengths = new Set(items.map(({ lengthAt }) => lengthAt));
  const values = distinct(choices.filter((_, at) => !lengths.has(at)));
  yield choices.map((choice, at) => (lengths.has(at) ? choice : values.indexOf(choice)));
}

/** Takes one choice at a time towards 0. */
export function* lowerValues({ choices }: Choices): Iterable<number[]> {
  for (const [at, choice] of choices.entries()) {
    for (let cut = choice; cut > 0; cut = Math.floor(cut / 2)) yield choices.with(at, choice - cut);
  }
}

function isSimpler(a: number[], b: number[]): boolean {
  if (a.length !== b.length) return a.length < b.length;
  const at = a.findIndex((choice, index) => choice !== b[index]);
  return at >= 0 && a[at] < b[at];
}

/** The simplest failing case that `passes` lead to from `first`. `attempt` may give up with "stop". */
export async function shrink<Case extends { drawn: Choices }>(
  first: Case,
  passes: Pass<Case["drawn"]>[],
  attempt: (choices: number[]) => Promise<Case | "passed" | "stop">,
  mostAttempts = Infinity,
): Promise<Case> {
  const tried = new Set<string>();

  async function improve({ drawn }: Case): Promise<Case | undefined> {
    for (const pass of passes) {
      for (const choices of pass(drawn)) {
        if (tried.has(choices.join()) || !isSimpler(choices, drawn.choices)) continue;
        if (tried.add(choices.join()).size > mostAttempts) return undefined;
        const result = await attempt(choices);
        if (result === "stop") return undefined;
        if (result !== "passed" && isSimpler(result.drawn.choices, drawn.choices)) return result;
      }
    }
    return undefined;
  }

  let best = first;
  for (let better; (better = await improve(best));) best = better;
  return best;
}
