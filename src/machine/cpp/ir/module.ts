import { MetadataNode } from "./metadata.ts";
import { parseFunction } from "./parse-function.ts";
import { Parser, nameOf } from "./parser.ts";
import type { FunctionBody, Operand } from "./syntax.ts";
import { structOf, type IrType } from "./types.ts";

/** `weak` may be defined in several files, as inline functions are. `internal` is the file's own. */
export type Linkage = "external" | "weak" | "internal";

interface Named {
  name: string;
  linkage: Linkage;
  /** The number of its debug information's node. */
  debug?: number;
}

export interface IrFunction extends Named {
  kind: "function";
  /** Absent if it is only declared. */
  text?: string;
}

export interface IrGlobal extends Named {
  kind: "variable";
  type: IrType;
  isConstant: boolean;
  /** Absent if it is only declared. */
  initial?: Operand;
}

export interface IrAlias extends Named {
  kind: "alias";
  target: string;
}

export type IrSymbol = IrFunction | IrGlobal | IrAlias;

const SYMBOL = /@(?:"[^"]*"|[-\w.$]+)/;

function linkageOf(words: string): Linkage {
  if (/\b(internal|private|appending)\b/.test(words)) return "internal";
  return /\b(linkonce|weak|available_externally)/.test(words) ? "weak" : "external";
}

/** One file's IR. Most of it is library code that never runs, so its parts are parsed on first use. */
export class IrModule {
  readonly symbols = new Map<string, IrSymbol>();
  private readonly text: string;
  private readonly typeLines = new Map<string, string>();
  private readonly types = new Map<string, IrType>();
  private readonly bodies = new Map<IrFunction, FunctionBody>();
  /** Where each metadata node's text starts. */
  private readonly nodeStarts: number[] = [];
  private readonly nodes = new Map<number, MetadataNode>();

  constructor(text: string) {
    this.text = text.endsWith("\n") ? text : (text += "\n");
    for (let start = 0, end; start < text.length; start = end + 1) {
      end = text.indexOf("\n", start);
      const first = text[start];
      if (first === "!") {
        const equals = text.indexOf(" = ", start);
        const id = Number(text.slice(start + 1, equals));
        if (id >= 0) this.nodeStarts[id] = equals + 3;
      } else if (first === "%") {
        const [name, definition] = text.slice(start, end).split(" = type ");
        this.typeLines.set(nameOf(name), definition);
      } else if (first === "@") this.addGlobal(text.slice(start, end));
      else if (first === "d") {
        const header = text.slice(start, end);
        if (header.startsWith("define")) end = text.indexOf("\n}", end);
        this.addFunction(header, header.startsWith("define") ? text.slice(start, end) : undefined);
      }
    }
  }

  private addFunction(header: string, text: string | undefined): void {
    const match = SYMBOL.exec(header);
    if (!match) return;
    const name = nameOf(match[0]);
    const node = /!dbg !(\d+)/.exec(header)?.[1];
    const linkage = linkageOf(header.slice(0, match.index));
    const debug = node === undefined ? undefined : Number(node);
    this.symbols.set(name, { kind: "function", name, linkage, debug, text });
  }

  private addGlobal(line: string): void {
    const parser = new Parser(line, this.namedType);
    const name = nameOf(parser.next());
    let words = "";
    while (!/^(global|constant|alias)$/.test(parser.peek())) words += ` ${parser.next()}`;
    const named = { name, linkage: linkageOf(words), debug: parser.attachment("!dbg") };
    const keyword = parser.next();
    if (keyword === "alias") {
      while (parser.peek()[0] !== "@") parser.next();
      this.symbols.set(name, { ...named, kind: "alias", target: nameOf(parser.next()) });
      return;
    }
    const type = parser.type();
    const initial = /\b(external|extern_weak)\b/.test(words) ? undefined : parser.value(type);
    const isConstant = keyword === "constant";
    this.symbols.set(name, { ...named, kind: "variable", type, isConstant, initial });
  }

  private readonly namedType = (name: string): IrType => {
    let type = this.types.get(name);
    if (type) return type;
    const line = this.typeLines.get(name) ?? "opaque";
    type = line === "opaque" ? structOf([], false) : new Parser(line, this.namedType).type(name);
    this.types.set(name, type);
    return type;
  };

  body(definition: IrFunction): FunctionBody {
    let body = this.bodies.get(definition);
    if (body) return body;
    body = parseFunction(definition.text ?? "", this.namedType);
    this.bodies.set(definition, body);
    return body;
  }

  /** The full description of a class that other files may know only by its mangled name. */
  findClass(identifier: string): MetadataNode | undefined {
    const ending = `identifier: "${identifier}")\n`;
    for (let at = 0; (at = this.text.indexOf(ending, at + 1)) >= 0;) {
      const line = this.text.slice(this.text.lastIndexOf("\n", at) + 2, at);
      if (!line.includes("FwdDecl")) return this.node(parseInt(line));
    }
    return undefined;
  }

  readonly node = (id: number): MetadataNode => {
    let node = this.nodes.get(id);
    if (node) return node;
    const start = this.nodeStarts[id];
    node = new MetadataNode(id, this.text.slice(start, this.text.indexOf("\n", start)), this.node);
    this.nodes.set(id, node);
    return node;
  };
}
