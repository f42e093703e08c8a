/** Values as a program writes them. */
import type { CppType } from "./types.ts";

const ESCAPES: Record<number, string | undefined> = {
  0: "0",
  9: "t",
  10: "n",
  13: "r",
  39: "'",
  92: "\\",
};

export function letter(byte: number): string {
  const escape =
    ESCAPES[byte] ?? (byte < 32 || byte > 126 ? `x${byte.toString(16).padStart(2, "0")}` : "");
  return `'${escape ? `\\${escape}` : String.fromCharCode(byte)}'`;
}

/** In IR, a `char`, a `bool` and an enumerator are all just numbers. */
export function literalOf(value: bigint, type: CppType): string {
  if (type.kind === "reference") return literalOf(value, type.target);
  if (type.kind === "enum") return type.names.get(value) ?? String(value);
  const encoding = type.kind === "number" ? type.encoding : undefined;
  if (encoding === "char") return letter(Number(value) & 0xff);
  return String(encoding === "bool" ? value !== 0n : value);
}
