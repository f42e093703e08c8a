/** Reads a program by its brackets and indentation, which both languages use alike. */

export interface Statement {
  /** Without its indentation. One that is wrapped over several lines keeps its shape. */
  text: string;
  /** The indexes of its first line and of the line after its last. */
  from: number;
  to: number;
}

const COMMENT_OR_STRING =
  /\/\/.*|\/\*[^]*?\*\/|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|`(?:\\.|[^`\\])*`/g;

/** The same lines with no comments, and with nothing in a string that could pass for code. */
const bare = (source: string): string =>
  source.replace(COMMENT_OR_STRING, (text) => text.replace(/./g, text.startsWith("/") ? " " : "s"));

const countOf = (pattern: RegExp, text: string): number => text.match(pattern)?.length ?? 0;

/** How many more braces some code opens than it closes, and the least that this comes to on the way. */
export function bracesIn(code: string): { open: number; least: number } {
  let [open, least] = [0, 0];
  for (const [brace] of bare(code).matchAll(/[{}]/g)) {
    open += brace === "{" ? 1 : -1;
    least = Math.min(least, open);
  }
  return { open, least };
}

/** In order, without comments or blank lines. A block's header and its `}` are each a statement. */
export function statementsIn(source: string): Statement[] {
  const [lines, code] = [source, bare(source)].map((text) => text.split("\n"));
  const statements: Statement[] = [];
  for (let from = 0; from < lines.length; from++) {
    const indent = code[from].search(/\S/);
    if (indent < 0) continue;
    const goesOn = (to: number): boolean => {
      const text = code.slice(from, to).join("\n");
      if (countOf(/[([]/g, text) > countOf(/[)\]]/g, text)) return true;
      return !/[{};:]\s*$/.test(text) && code[to].search(/\S/) > indent;
    };
    let to = from + 1;
    while (to < lines.length && goesOn(to)) to++;
    const margin = new RegExp(`^\\s{0,${indent}}`);
    const own = lines.slice(from, to).map((line) => line.replace(margin, "").trimEnd());
    statements.push({ text: own.join("\n"), from, to });
    from = to - 1;
  }
  return statements;
}
