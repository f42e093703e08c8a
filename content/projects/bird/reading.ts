// How the checks read a board whose layout is the student's own.
import {
  linesOf,
  type Result,
  type Tester,
} from "stepbook/checks";

// Letters may be set out as `s l a`, `s|l|a`, `s, l, a` or `[s][l][a]`.
const bare = (text: string) =>
  text.toLowerCase().replace(/[\s|,[\]()]/g, "");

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
