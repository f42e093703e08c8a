import { countBelow } from "../../../../trace/int-list.ts";
import { statementsOf, type Statement } from "./statements.ts";
import { isClosing, isOpening, tokenize, type Token } from "./tokens.ts";

/** What binds less tightly than a comparison. */
const BOUNDARY = /^([;,?:]|&&|\|\||[-+*/%&|^=!]?=|<<=|>>=|return|and|or)$/;

/** One of the program's files, for finding what stands at a line and column. */
export class SourceFile {
  readonly index: number;
  readonly tokens: Token[];
  readonly statements: Statement[];
  private readonly source: string;

  constructor(index: number, source: string) {
    this.index = index;
    this.source = source;
    this.tokens = tokenize(source);
    this.statements = statementsOf(this.tokens);
  }

  /** The index of the token there. With no column, the first on that line. */
  tokenAt(line: number, column: number): number {
    const { tokens } = this;
    const before = countBelow(
      tokens.length,
      (at) => tokens[at].line < line || (tokens[at].line === line && tokens[at].column <= column),
    );
    return tokens[before - 1]?.line !== line && tokens[before]?.line === line ? before : before - 1;
  }

  /** `to` is not included. */
  text(from: number, to: number): string {
    if (from >= to) return "";
    const last = this.tokens[to - 1];
    return this.source.slice(this.tokens[from].start, last.start + last.text.length);
  }

  /** The text on one side of a comparison's or an assignment's operator. */
  operand(operator: number, direction: -1 | 1): string {
    const { tokens, statements } = this;
    let at = operator + direction;
    for (let depth = 0; statements[at] === statements[operator]; at += direction) {
      const { text } = tokens[at];
      depth += isOpening(text) ? direction : isClosing(text) ? -direction : 0;
      if (depth < 0 || (depth === 0 && BOUNDARY.test(text))) break;
    }
    return direction < 0 ? this.text(at + 1, operator) : this.text(operator + 1, at);
  }
}
