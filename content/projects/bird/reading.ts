// How the checks read a board whose layout is the student's own.
import {
  linesOf,
  type Result,
  type Tester,
} from "stepbook/checks";

// Letters may be set out as `s l a`, `s|l|a`, `s, l, a` or `[s][l][a]`.
const unspaced = (text: string) =>
  text.replace(/[\s|,[\]()]/g, "");
const bare = (text: string) =>
  unspaced(text).toLowerCase();

const squeezed = ({ output }: Result) =>
  linesOf(output).map(bare);

export function says(
  t: Tester,
  run: Result,
  expected: string,
): void {
  t.ok(
    bare(run.output).includes(bare(expected)),
    `The output should include \`${expected}\`.`,
    { expected, actual: run.output.trim() || "(nothing)" },
  );
}

export const hasWord = (run: Result, word: string) =>
  squeezed(run).some((line) =>
    new RegExp(`(^|[^_])${word}($|[^_])`).test(line),
  );

/** As `says`, and with no further mark on either side. */
export function saysMarks(
  t: Tester,
  run: Result,
  marks: string,
): void {
  const expected = [...marks].join(" ");
  says(t, run, expected);
  const extra = new RegExp(`[OX]${marks}|${marks}[OX]`);
  const lines = linesOf(run.output).map(unspaced);
  t.ok(
    !lines.some((line) => extra.test(line)),
    "There should be one mark for each letter.",
    {
      expected,
      actual: run.output,
    },
  );
}

/** The letters that were printed in any colour since the last typed line. */
export function colouredLetters({
  trace,
}: Result): string {
  const { output, typed } = trace.at(trace.steps);
  const [, ...pieces] = output
    .slice(typed.at(-1)?.at)
    .split("\x1b[");
  return pieces
    .filter((piece) => !/^(0*|39|49)m/.test(piece))
    .map((piece) => piece.replace(/^[\d;]*m|\P{L}/gu, ""))
    .join("")
    .toLowerCase();
}
