/** Finds the statement that each token belongs to. The source is known to compile. */
import type { StatementKind, TestKind } from "../../../../trace/state.ts";
import { isClosing, isOpening, isWord, type Token } from "./tokens.ts";

/** A whole statement, or the header of one that has a body. */
export interface Statement {
  /** A `brace` opens or closes a block. Only a destructor makes a step of it. */
  kind: StatementKind | "brace";
  /** The indexes of its first and last tokens. */
  first: number;
  last: number;
  test?: TestKind;
  /** It gives members their first values, before a constructor's body. */
  isInitialiser?: boolean;
  /** The tokens of its condition, or of the range that it goes through. `to` is not included. */
  condition?: { from: number; to: number };
}

const JUMPS: Record<string, StatementKind | undefined> = {
  return: "return",
  break: "break",
  continue: "continue",
  throw: "throw",
};
const HAS_MEMBERS = /^(class|struct|union|namespace|extern)$/;

class Splitter {
  readonly owners: Statement[] = [];
  private readonly tokens: Token[];
  private at = 0;

  constructor(tokens: Token[]) {
    this.tokens = tokens;
    while (this.at < tokens.length) this.item(false);
  }

  private peek(ahead = 0): string {
    return this.tokens[this.at + ahead]?.text ?? "";
  }

  private begin(kind: Statement["kind"]): Statement {
    return { kind, first: this.at, last: Math.min(this.at, this.tokens.length - 1) };
  }

  private take(statement: Statement): void {
    if (this.at >= this.tokens.length) return;
    statement.last = this.at;
    this.owners[this.at++] = statement;
  }

  /** From just after an opening brace, to just after the closing one. */
  private items(isCode: boolean, closing: Statement["kind"]): void {
    while (this.peek() !== "}" && this.peek() !== "") this.item(isCode);
    this.take(this.begin(closing));
  }

  private body(header: Statement): void {
    this.take(header);
    this.items(true, "leave");
  }

  /** One token, a bracketed group or a lambda. */
  private piece(statement: Statement): void {
    const [before, text] = [this.peek(-1), this.peek()];
    const followsValue = (isWord(before) && before !== "return") || /^[)\]"]/.test(before);
    if (text === "[" && !followsValue && this.isLambda()) {
      const header = this.begin("enter");
      while (this.peek() !== "{") this.take(header);
      return this.body(header);
    }
    this.take(statement);
    if (!isOpening(text)) return;
    while (!isClosing(this.peek()) && this.peek() !== "") this.piece(statement);
    this.take(statement);
  }

  private isLambda(): boolean {
    if (this.peek(1) === "[" || this.peek(-1) === "[" || /^[*>&]+$/.test(this.peek(-1)))
      return false;
    for (let ahead = 0, depth = 0; this.peek(ahead) !== "" && depth >= 0; ahead++) {
      const text = this.peek(ahead);
      if (text === "{" || text === ";") return text === "{" && depth === 0;
      depth += isOpening(text) ? 1 : isClosing(text) ? -1 : 0;
    }
    return false;
  }

  /** A keyword and its parentheses. */
  private header(kind: StatementKind, test?: TestKind): Statement {
    const statement: Statement = { ...this.begin(kind), test };
    while (this.peek() !== "(" && this.peek() !== "") this.take(statement);
    this.take(statement);
    const starts = [this.at];
    for (let choices = 0; !isClosing(this.peek()) && this.peek() !== ""; this.piece(statement)) {
      if (this.peek() === "?") choices++;
      const isRange = this.peek() === ":" && choices-- === 0;
      if (isRange) statement.test = "each";
      if (isRange || this.peek() === ";") starts.push(this.at + 1);
    }
    const isCounting = starts.length === 3;
    statement.condition = isCounting
      ? { from: starts[1], to: starts[2] - 1 }
      : { from: starts[starts.length - 1], to: this.at };
    this.take(statement);
    return statement;
  }

  private item(isCode: boolean): void {
    const text = this.peek();
    if (text === "{") {
      this.take(this.begin("brace"));
      this.items(isCode, "brace");
    } else if (text === "if") this.header("if", "if");
    else if (text === "for" || text === "while") this.header("loop", "loop");
    else if (text === "switch" || text === "catch") {
      this.header(text);
      if (!isCode && this.peek() === "{") this.body(this.begin("brace"));
    } else if (/^(else|do|try|;|[)\]}])$/.test(text)) this.take(this.begin("brace"));
    else if (text === "case" || (isWord(text) && this.peek(1) === ":")) {
      const label = this.begin("brace");
      while (this.peek() !== ":" && this.peek() !== "") this.take(label);
      this.take(label);
    } else this.simple(isCode);
  }

  /** An expression, a declaration, or the definition of a function or a class. */
  private simple(isCode: boolean): void {
    const statement = this.begin(JUMPS[this.peek()] ?? "expression");
    let [hasMembers, hasParameters, hasValue, isOperator] = [false, false, false, false];
    for (let text; (text = this.peek()) !== "" && text !== "}"; this.piece(statement)) {
      if (text === ";") return this.take(statement);
      if (isCode && statement.first < this.at && /^(if|for|while|return|switch)$/.test(text))
        return;
      const isFunction = hasParameters && !hasValue;
      if (
        text === "{" &&
        isFunction &&
        isCode &&
        /^[A-Z_]+$/i.test(this.tokens[statement.first].text)
      ) {
        // A macro that stands for the head of a loop.
        if (this.tokens[statement.first + 1].text === "(") return;
      } else if ((text === "{" || text === ":") && isFunction && !isCode) {
        statement.kind = "enter";
        if (text === ":") this.initialisers();
        return this.body(text === ":" ? this.begin("brace") : statement);
      } else if (text === "{" && hasMembers && !hasValue) {
        this.take(statement);
        return this.items(false, "brace");
      }
      if (text === "template") this.templateParameters(statement);
      hasMembers ||= HAS_MEMBERS.test(text);
      isOperator ||= text === "operator";
      hasParameters ||= text === "(";
      hasValue ||= text === "=" && !isOperator;
    }
  }

  /** Stops at the closing `>`. */
  private templateParameters(statement: Statement): void {
    if (this.peek(1) !== "<") return;
    for (let depth = 0; this.peek() !== ""; this.piece(statement)) {
      depth += this.peek() === "<" ? 1 : /^>+$/.test(this.peek()) ? -this.peek().length : 0;
      if (depth <= 0 && this.peek() !== "template") return;
    }
  }

  /** Those of a constructor that share a line are one statement. */
  private initialisers(): void {
    let statement = this.begin("expression");
    while (this.peek() !== "" && !(this.peek() === "{" && /^[)}.]$/.test(this.peek(-1)))) {
      const isNext =
        /^[,:]$/.test(this.peek(-1)) &&
        this.tokens[this.at].line > this.tokens[statement.first].line;
      if (isNext) statement = this.begin("expression");
      statement.isInitialiser = true;
      this.piece(statement);
    }
  }
}

/** By the index of the token. */
export const statementsOf = (tokens: Token[]): Statement[] => new Splitter(tokens).owners;
