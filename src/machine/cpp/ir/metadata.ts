import { unescape } from "./parser.ts";

const FIELD = /(\w+): ("[^"]*"|![A-Z]\w+\([^)]*\)|[^,)]+)/g;
const decoder = new TextDecoder();

/** A line such as `!7 = !DIBasicType(name: "int", size: 32)`, or a list such as `!{!1, null}`. */
export class MetadataNode {
  readonly id: number;
  /** Such as "DIBasicType"; "" for a list. */
  readonly kind: string;
  private readonly body: string;
  private readonly fields = new Map<string, string>();
  private readonly lookUp: (id: number) => MetadataNode;

  constructor(id: number, text: string, lookUp: (id: number) => MetadataNode) {
    const [start, kind] = /^(?:distinct )?!(\w*)[({]/.exec(text) ?? ["", ""];
    this.id = id;
    this.kind = kind;
    this.body = text.slice(start.length, -1);
    this.lookUp = lookUp;
    for (const [, name, value] of this.body.matchAll(FIELD)) this.fields.set(name, value);
  }

  /** As written, such as "DW_TAG_member" or "i32 7"; "" if it is absent. */
  word(field: string): string {
    return this.fields.get(field) ?? "";
  }

  text(field: string): string {
    const quoted = this.word(field).slice(1, -1);
    if (!quoted.includes("\\")) return quoted;
    return decoder.decode(Uint8Array.from(unescape(quoted), (byte) => byte.charCodeAt(0)));
  }

  /** 0 if it is absent, and NaN if it is no number. */
  number(field: string): number {
    return Number(this.word(field));
  }

  node(field: string): MetadataNode | undefined {
    return this.resolve(this.word(field));
  }

  /** The nodes of the list that a field names. */
  nodes(field: string): (MetadataNode | undefined)[] {
    const list = this.node(field);
    return list?.body ? list.body.split(", ").map((item) => this.resolve(item)) : [];
  }

  private resolve(reference: string): MetadataNode | undefined {
    return /^!\d/.test(reference) ? this.lookUp(Number(reference.slice(1))) : undefined;
  }
}
