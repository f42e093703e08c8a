import {
  check,
  range,
  same,
  type Mistakes,
  type Program,
  type RunOptions,
  type Tester,
} from "stepbook/checks";
import {
  DANGLING,
  expectNewBlock,
  firstFault,
  freesNoBlock,
  returnsAnArgument,
} from "../../../block-checks.ts";

const pad = (t: Program, values: number[], width: number, options?: RunOptions) =>
  t.language === "cpp"
    ? t.call("padded", [values, width], options)
    : t.drive(
        `
    import { alloc, free } from "stepbook";
    const a = alloc(values.length);
    for (let i = 0; i < a.length; i++) a[i] = values[i];
    const result = padded(a, width);
    const seen = { a: [...a], result: [...result] };
    free(a);
    free(result);
    return seen;`,
        { values, width },
        options,
      );

const CASES: [name: string, values: number[], width: number][] = [
  ["Pads a short block", [5, 8], 5],
  ["Gives the caller its own block when the width is just right", [3, 1, 4], 3],
  ["Keeps every value of a longer block", [3, 1, 4], 2],
  ["Pads an empty block", [], 2],
  ["Gives the caller its own block when that is empty too", [], 0],
  ["Keeps zeros and negative values", [0, -6, 0, 9], 5],
];

async function expectPadded(t: Tester, a: number[], width: number): Promise<void> {
  const result = [...a, ...range(a.length, width).map(() => 0)];
  const run = await pad(t, a, width);
  if (t.language === "cpp") return expectNewBlock(t, run, result);
  t.equal(run.returned, { a, result }, "The blocks do not hold what they should.");
}

export const checks = [
  ...CASES.map(([name, a, width]) => check(name, (t) => expectPadded(t, a, width))),
  check("Works for any values and any width", (t) => expectPadded(t, t.numbers(), t.int(0, 14)), {
    cases: 6,
  }),
];

const faultIn = (t: Program) =>
  firstFault(
    t,
    CASES.map(
      ([, a, width]) =>
        (options) =>
          pad(t, a, width, options),
    ),
  );

export const mistakes: Mistakes = {
  "returns-an-array": (_t, failure) => freesNoBlock(failure),
  async "frees-the-loan"(t) {
    if (t.language === "cpp") return (await pad(t, [5, 8], 5)).args.includes(DANGLING);
    const fault = await faultIn(t);
    return Boolean(fault?.freedIn.includes("padded") && !fault.allocatedIn.includes("padded"));
  },
  async "mends-one-call"(t) {
    if (t.language === "cpp") {
      const isShared = async (width: number) => returnsAnArgument(await pad(t, [4, 7], width));
      return !(await isShared(2)) && isShared(1);
    }
    const fault = await faultIn(t);
    return fault?.kind === "double-free" && !fault.isInOwnRun && !fault.freedIn.includes("padded");
  },
  "too-short": async (t, { check: name, problem }) =>
    name === CASES[2][0] &&
    (problem?.kind === "out-of-bounds" ||
      same(
        (await pad(t, [3, 1, 4], 2)).returned,
        t.language === "cpp" ? [3, 1] : { a: [3, 1, 4], result: [3, 1] },
      )),
};
