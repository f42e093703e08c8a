import type { LanguageName } from "../../../machine/request.ts";
import { unevennessOf } from "./chance.ts";
import { Failed } from "./failure.ts";
import { strayRead } from "./method.ts";
import { CheckError } from "./options.ts";
import { linesOf, valuesIn, type Printable } from "./printed.ts";
import type { Result } from "./result.ts";
import { clip, same, showIn } from "./values.ts";

type AnyResult = Omit<Result<unknown, unknown>, "reply">;

/** Shown side by side, as they are written here. */
interface Sides {
  expected?: string;
  actual?: string;
}

/** Each ends the check unless it holds. Those that take no run report the latest one. */
export interface Expectations {
  equal(actual: unknown, expected: unknown, message: string): void;
  ok(condition: unknown, message: string, sides?: Sides): void;
  fail(message: string, sides?: Sides): never;
  returns(run: AnyResult, expected: unknown): void;
  /** The call left its arguments as they were. */
  unchanged(run: AnyResult): void;
  /** No index was read that its array does not have. TypeScript gives `undefined` there. */
  staysInside(run: AnyResult): void;
  /** A budget. "reads" are of different elements, in a call made with `countReads`. */
  atMost(run: AnyResult, allowed: number, what: "comparisons" | "writes" | "steps" | "reads"): void;
  /**
   * The results are what chance would give if each outcome were equally likely, or up to `slack`
   * times more or less likely than that.
   */
  evenly(results: readonly unknown[], outcomes: readonly Printable[], slack?: number): void;
  /** The output to the letter, trailing spaces aside. */
  prints(run: AnyResult, text: string): void;
  /** The output holds this text, whatever its case and spacing. */
  says(run: AnyResult, text: string): void;
  /** These values in this order, in any layout. Choose values that no label would use. */
  printsValues(run: AnyResult, values: readonly Printable[]): void;
  /** As `printsValues`, with each row on a line of its own. */
  printsRows(run: AnyResult, rows: readonly (readonly Printable[])[]): void;
}

function fail(message: string, sides: Sides = {}, run?: AnyResult): never {
  throw new Failed({ message, ...sides, case: run?.case });
}

function wrongOutput(run: AnyResult, message: string, expected: string): never {
  const actual = clip(run.output.trimEnd());
  const sides = { expected: expected || "(nothing)", actual: actual || "(nothing)" };
  fail(actual ? message : "Your code prints nothing here.", sides, run);
}

function printsNoGaps(run: AnyResult, expected: string): void {
  // Padding to a width leaves no space before so long a word, as in `48undefined`.
  const gap = /undefined|NaN/.exec(run.output)?.[0];
  if (gap) wrongOutput(run, `Your code prints \`${gap}\`, which is none of the values.`, expected);
}

function readsAtMost(run: AnyResult, allowed: number): void {
  const { indexesRead } = run;
  if (!indexesRead) throw new CheckError("A budget of reads needs a call made with `countReads`.");
  const { length } = indexesRead;
  if (length <= allowed) return;
  const message = `Your code read ${length} of the array's elements, and this case allows ${allowed}. An element is read when it is copied or printed, too.`;
  fail(message, { expected: `at most ${allowed} read`, actual: `${length} read` }, run);
}

const squeezed = (text: string): string => text.toLowerCase().replace(/\s+/g, "");

const expectationsWith = (
  equal: (actual: unknown, expected: unknown, message: string, run?: AnyResult) => void,
): Expectations => ({
  equal,
  fail,
  ok(condition, message, sides) {
    if (!condition) fail(message, sides);
  },
  returns(run, expected) {
    const what = run.returned === undefined ? "returns nothing" : "returns the wrong value";
    equal(run.returned, expected, `Your code ${what} for this case.`, run);
  },
  unchanged(run) {
    const after = run.args as unknown[];
    const message = "Your function changes what it was given. It should only read it.";
    run.case.request.call?.args.forEach((before, at) => equal(after[at], before, message, run));
  },
  staysInside(run) {
    const stray = strayRead(run);
    if (!stray) return;
    fail(
      `In this case, line ${stray.line} reads \`${stray.label}\`, which is outside the array.`,
      {},
      run,
    );
  },
  atMost(run, allowed, what) {
    if (what === "reads") return readsAtMost(run, allowed);
    if (run[what] <= allowed) return;
    const count = (n: number) => `${n} ${n === 1 ? what.slice(0, -1) : what}`;
    const message = `Your code used ${count(run[what])}, and this case allows ${allowed}.`;
    fail(message, { expected: `at most ${count(allowed)}`, actual: count(run[what]) }, run);
  },
  evenly(results, outcomes, slack = 1) {
    const unevenness = unevennessOf(results, outcomes, slack);
    if (unevenness) fail(unevenness.message, unevenness);
  },
  prints(run, text) {
    const [actual, expected] = [linesOf(run.output), linesOf(text)];
    if (same(actual, expected)) return;
    const line = [...expected, undefined].findIndex((each, at) => each !== actual[at]) + 1;
    wrongOutput(run, `The output first differs in its line ${line}.`, expected.join("\n"));
  },
  says(run, text) {
    if (squeezed(run.output).includes(squeezed(text))) return;
    wrongOutput(run, `The output should include \`${text}\`.`, text);
  },
  printsValues(run, values) {
    const expected = values.join(" ");
    printsNoGaps(run, expected);
    if (same(valuesIn(run.output, values), values)) return;
    wrongOutput(run, "Each value should be printed once, in order. Any layout will do.", expected);
  },
  printsRows(run, rows) {
    const expected = rows.map((row) => row.join(" ")).join("\n");
    printsNoGaps(run, expected);
    const found = linesOf(run.output).map((line) => valuesIn(line, rows.flat()));
    const filled = (row: readonly Printable[]) => row.length > 0;
    if (same(found.filter(filled), rows.filter(filled))) return;
    wrongOutput(run, "Each row should have a line of its own, with its values in order.", expected);
  },
});

/** They differ only in how they write values. */
export function expectationsIn(language: LanguageName): Expectations {
  return expectationsWith((actual, expected, message, run) => {
    if (same(actual, expected)) return;
    fail(message, { expected: showIn(language, expected), actual: showIn(language, actual) }, run);
  });
}
