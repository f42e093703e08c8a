/** Reads the types and operands of one line of IR. */
import type { Argument, Attributes, Operand } from "./syntax.ts";
import { SIMPLE_TYPES, arrayOf, integer, memberOf, structOf, type IrType } from "./types.ts";

const TOKEN = /[%@!c]?"[^"]*"|[%@!#]?[-+\w.$]+|<\{|\}>|\S/g;
const TYPE_START = /^(?:i\d+$|(?:ptr|void|float|double|fp128|half|metadata)$|[%[{<])/;
const VALUE_START =
  /^(?:[%@!\d[{<-]|c"|(?:null|true|false|undef|poison|zeroinitializer|getelementptr|ptrtoint|inttoptr)$)/;
const CLOSERS: Record<string, string | undefined> = { "[": "]", "{": "}", "<{": "}>" };

/** IR that the interpreter has no meaning for. The message names it. */
export class UnsupportedIr extends Error {}

/** Gives one character for each byte. */
export function unescape(text: string): string {
  return text.replace(/\\(\\|[0-9A-F]{2})/g, (_, code: string) =>
    code === "\\" ? code : String.fromCharCode(parseInt(code, 16)),
  );
}

export const nameOf = (token: string): string =>
  token[1] === '"' ? token.slice(2, -1) : token.slice(1);

export class Parser {
  private readonly tokens: string[];
  private readonly namedType: (name: string) => IrType;
  private at = 0;

  constructor(line: string, namedType: (name: string) => IrType) {
    this.tokens = line.match(TOKEN) ?? [];
    this.namedType = namedType;
  }

  /** "" at the end of the line. */
  peek(ahead = 0): string {
    return this.tokens[this.at + ahead] ?? "";
  }

  next(): string {
    if (this.at >= this.tokens.length) throw new UnsupportedIr(this.tokens.slice(0, 6).join(" "));
    return this.tokens[this.at++];
  }

  accept(token: string): boolean {
    if (this.peek() !== token) return false;
    this.at++;
    return true;
  }

  /** Moves past the next `token`, if there is one. */
  skipPast(token: string): boolean {
    const found = this.tokens.indexOf(token, this.at);
    if (found >= 0) this.at = found + 1;
    return found >= 0;
  }

  /** The number of the metadata node that is attached as `kind`, such as "!dbg". */
  attachment(kind: string): number | undefined {
    const found = this.tokens.lastIndexOf(kind);
    return found < 0 ? undefined : Number(this.tokens[found + 1].slice(1));
  }

  has(token: string): boolean {
    return this.tokens.includes(token);
  }

  list<Item>(closer: string, item: () => Item): Item[] {
    const items = [];
    while (!this.accept(closer)) {
      items.push(item());
      this.accept(",");
    }
    return items;
  }

  skipBrackets(): void {
    if (this.peek() !== "(") return;
    let depth = 0;
    do {
      const token = this.next();
      depth += token === "(" ? 1 : token === ")" ? -1 : 0;
    } while (depth > 0);
  }

  /** Skips any flags and attributes before it. */
  type(name = ""): IrType {
    while (!TYPE_START.test(this.peek())) {
      this.next();
      this.skipBrackets();
    }
    const token = this.next();
    const simple = SIMPLE_TYPES[token];
    if (simple) return simple;
    if (token[0] === "i") return integer(Number(token.slice(1)));
    if (token[0] === "%") return this.namedType(nameOf(token));
    const closer = CLOSERS[token];
    if (!closer) throw new UnsupportedIr(token === "<" ? "a SIMD vector" : token);
    if (token !== "[") {
      const fields = this.list(closer, () => this.type());
      return structOf(fields, token === "<{", name);
    }
    const array = arrayOf(Number(this.next()), this.type());
    this.next();
    return array;
  }

  attributes(): Attributes {
    const attributes: Attributes = {};
    while (!VALUE_START.test(this.peek()) && !/^[,)]$/.test(this.peek())) {
      const word = this.next();
      if (word === "align") this.next();
      else if (word === "sret") attributes.isResult = true;
      else if (word === "dereferenceable") attributes.isReference = true;
      if (word === "byval" && this.accept("(")) {
        attributes.byValue = this.type();
        this.next();
      } else this.skipBrackets();
    }
    return attributes;
  }

  operand(): Operand {
    return this.value(this.type());
  }

  argument(): Argument {
    const type = this.type();
    const attributes = this.attributes();
    return Object.assign(this.value(type), attributes);
  }

  value(type: IrType): Operand {
    const token = this.next();
    if (token[0] === "%") return { kind: "local", type, name: nameOf(token) };
    if (token[0] === "@") return { kind: "global", type, name: nameOf(token) };
    if (/^[-\d]/.test(token)) {
      return type.kind === "integer"
        ? { kind: "integer", type, value: BigInt(token) }
        : { kind: "real", type, text: token };
    }
    if (token.startsWith('c"')) return { kind: "bytes", type, bytes: unescape(token.slice(2, -1)) };
    const closer = CLOSERS[token];
    if (closer) {
      return { kind: "aggregate", type, members: this.list(closer, () => this.operand()) };
    }
    if (token === "true" || token === "false") {
      return { kind: "integer", type, value: token === "true" ? 1n : 0n };
    }
    if (token === "poison") return { kind: "zero", type, isPoison: true };
    if (/^(null|undef|zeroinitializer|!.*)$/.test(token)) return { kind: "zero", type };
    if (token === "getelementptr") return this.constantOffset(type);
    if (token !== "ptrtoint" && token !== "inttoptr") throw new UnsupportedIr(token);
    this.next();
    const converted = { ...this.operand(), type };
    this.skipPast(")");
    return converted;
  }

  private constantOffset(type: IrType): Operand {
    while (this.peek() !== "(") if (this.next() === "inrange") this.skipBrackets();
    this.next();
    let element = this.type();
    const [base, first, ...rest] = this.list(")", () => this.operand());
    const numberOf = (index: Operand): number =>
      index.kind === "integer" ? Number(index.value) : 0;
    let bytes = numberOf(first) * element.size;
    for (const index of rest) {
      const member = memberOf(element, numberOf(index));
      bytes += member.offset;
      element = member.type;
    }
    return { kind: "offset", type, base, bytes };
  }
}
