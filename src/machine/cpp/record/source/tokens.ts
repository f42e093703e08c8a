/** Splits C++ into tokens, leaving out comments and the preprocessor's lines. */

export interface Token {
  text: string;
  /** Its offset in the source. */
  start: number;
  line: number;
  /** As Clang counts: in bytes of UTF-8, from 1. */
  column: number;
}

const COMMENT = String.raw`//(?:\\\r?\n|.)*|/\*[^]*?\*/`;
const QUOTED = String.raw`"(?:\\[^]|[^"\n\\])*"|'(?:\\[^]|[^'\n\\])*'`;
const PIECE = new RegExp(
  [
    String.raw`(\s+|${COMMENT}|#\s*if\s+0\b[^]*?#\s*(?:else|elif|endif).*|#(?:\\\r?\n|${COMMENT}|${QUOTED}|.)*)`,
    String.raw`(?:u8|[uUL])?R"([^(\s]*)\([^]*?\)\2"`,
    QUOTED,
    String.raw`\.?\d(?:[eEpP][+-]|['.]?\w|\.)*`,
    String.raw`[\w$\u0080-\uffff]+`,
    String.raw`::|->|\+\+|--|&&|\|\||(?:<<|>>|[-+*/%&|^<>=!])=?|[^]`,
  ].join("|"),
  "g",
);

function bytesOf(unit: number): number {
  const isSurrogate = unit >= 0xd800 && unit <= 0xdfff;
  return unit < 0x80 ? 1 : unit < 0x800 || isSurrogate ? 2 : 3;
}

export function tokenize(source: string): Token[] {
  const tokens: Token[] = [];
  let [line, column] = [1, 1];
  for (const { 0: text, 1: skipped, index: start } of source.matchAll(PIECE)) {
    if (skipped === undefined) tokens.push({ text, start, line, column });
    for (let at = start; at < start + text.length; at++) {
      const endsLine = source[at] === "\n" || (source[at] === "\r" && source[at + 1] !== "\n");
      if (endsLine) [line, column] = [line + 1, 1];
      else column += bytesOf(source.charCodeAt(at));
    }
  }
  return tokens;
}

export const isOpening = (text: string): boolean => text === "(" || text === "[" || text === "{";
export const isClosing = (text: string): boolean => text === ")" || text === "]" || text === "}";
export const isWord = (text: string): boolean => /^[\w$\u0080-\uffff]/.test(text);
