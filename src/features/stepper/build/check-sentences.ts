import { templateFor, unfilled, type Sentences } from "../../../trace/narration-authored.ts";
import type { Trace } from "../../../trace/trace.ts";

type Fail = (problem: string, fix: string) => Error;

/** A `// #say` that can never be said would otherwise be dropped in silence. */
export function checkSentences(trace: Trace, sentences: Sentences, fail: Fail): void {
  const [{ name, source }] = trace.files;
  const lines = source.split("\n");
  const states = Array.from({ length: trace.steps }, (_, step) => trace.at(step + 1));
  for (const [line, said] of Object.entries(sentences)) {
    const text = lines[Number(line) - 1]?.trim() ?? "";
    const where = `in ${name}, the #say above \`${text}\``;
    if (/^(\/\/.*)?$/.test(text)) {
      throw fail(
        `in ${name}, a #say is not above a line of code.`,
        "Put it just above the line that it is about.",
      );
    }
    const own = states.filter((state) => state.file === name && state.line === Number(line));
    const tests = own.map(({ events }) => events.some(({ kind }) => kind === "test"));
    if (said.always && tests.length > 0 && tests.every(Boolean)) {
      throw fail(
        `${where} does not say for which verdict it is.`,
        'Begin it with "if true:" or "if false:".',
      );
    }
    if ((said.true ?? said.false) && tests.length > 0 && !tests.includes(true)) {
      throw fail(
        `${where} is for a verdict, but that line tests nothing.`,
        'Remove its "if true:" or "if false:".',
      );
    }
    for (const template of Object.values(said)) {
      const gaps = own
        .filter((state) => templateFor(state, sentences) === template)
        .map((state) => unfilled(state, template));
      if (gaps.length === 0 || gaps.some((blanks) => blanks.length === 0)) continue;
      throw fail(
        `${where} has {${gaps[0][0]}}, which never has a value there.`,
        "Name a variable, an element or a field, as in {lo}, {a[i + 1]} or {node.value}.",
      );
    }
  }
}
