import { dropItems, rankValues, shrink } from "../../../library/shrink.ts";
import { ordinaryInputs, UNUSUAL_INPUTS } from "./inputs.ts";
import type { Failure, Sort } from "./sorts.ts";
import { stabilityOf, type Stability } from "./stability.ts";
import type { Runner } from "../../../machine/runner.ts";
import { canTake, runTrial, type Trial } from "./trial.ts";

export interface Breakage {
  input: number[];
  failure: Failure;
}

export type Correctness =
  | ({ kind: "broken" } & Breakage)
  | {
      kind: "correct";
      tried: number;
      longest: number;
      stability: Stability;
      /** A negative, fractional or very large value that it cannot take. */
      except?: Breakage;
      /** The first input on which it loses memory that it allocated. */
      leak?: Breakage;
      /** It left its input alone and returned another array. */
      returnsCopy: boolean;
    };

/** Room for a cubic sort, yet an endless loop on a short list is caught at once. */
function stepLimit(length: number): number {
  return 50_000 * (1 + Math.round(length ** 3 / 12_500));
}

/** Values are not lowered one by one: that would make ties, which a student would then blame. */
async function shortest<Case extends { input: number[] }>(
  first: Case,
  attempt: (input: number[]) => Promise<Case | undefined>,
): Promise<Case> {
  // The first choice is the length. The simplest choice is 0, and the simplest value is 1.
  const withChoices = (failing: Case) => ({
    failing,
    drawn: {
      choices: [failing.input.length, ...failing.input.map((value) => value - 1)],
      items: failing.input.map((_, at) => ({ from: at + 1, to: at + 2, lengthAt: 0 })),
    },
  });
  const best = await shrink(withChoices(first), [dropItems, rankValues], async ([, ...choices]) => {
    const failing = await attempt(choices.map((choice) => choice + 1));
    return failing ? withChoices(failing) : "passed";
  });
  return best.failing;
}

/** Tries short inputs first, so the first to go wrong is already nearly the smallest. */
export async function checkCorrectness(
  run: Runner,
  sort: Sort,
  onProgress: (share: number) => void = () => {},
): Promise<Correctness> {
  const attempt = (input: number[]): Promise<Trial> =>
    runTrial(run, sort, input, stepLimit(input.length));
  const breakage = async (input: number[]): Promise<Breakage | undefined> => {
    if (!canTake(sort, input)) return undefined;
    const { failure } = await attempt(input);
    return failure && { input, failure };
  };
  const crossing = async (input: number[]) => {
    const trial = await attempt(input);
    const found = trial.failure ? undefined : stabilityOf(trial);
    return found?.kind === "unstable" ? found : undefined;
  };

  const inputs = ordinaryInputs().filter((input) => canTake(sort, input));
  const unusual = UNUSUAL_INPUTS.filter((input) => canTake(sort, input));
  let stability: Stability = { kind: "stable" };
  let returnsCopy = false;
  let leak: Breakage | undefined;
  for (const [index, input] of inputs.entries()) {
    const trial = await attempt(input);
    const { failure } = trial;
    if (failure?.kind === "program") return { kind: "broken", input, failure };
    if (failure) return { kind: "broken", ...(await shortest({ input, failure }, breakage)) };
    if (stability.kind !== "unstable" && new Set(input).size < input.length) {
      const found = stabilityOf(trial);
      if (found.kind !== "stable") stability = found;
    }
    const lost = trial.outcome.problems.find(({ kind }) => kind === "leak");
    leak ??= lost && { input, failure: { kind: "error", message: lost.message, line: lost.line } };
    const { returned, args } = trial.outcome.call ?? {};
    const list = args?.[sort.call?.roles.indexOf("list") ?? 0];
    returnsCopy ||= input.length > 1 && Array.isArray(returned) && returned !== list;
    onProgress((index + 1) / inputs.length);
  }
  if (stability.kind === "unstable") stability = await shortest(stability, crossing);

  let except: Breakage | undefined;
  for (const input of unusual) except ??= await breakage(input);
  const tried = inputs.length + (except ? 0 : unusual.length);
  const longest = inputs[inputs.length - 1].length;
  return { kind: "correct", tried, longest, stability, except, leak, returnsCopy };
}
