const COMMENT = /\/\/(?:\\\r?\n|[^\r\n])*|\/\*[^]*?(?:\*\/|$)/;
const RAW_STRING = /R"(?<fence>[^()\\\s]{0,16})\([^]*?(?:\)\k<fence>"|$)/;
const QUOTED = /(?<quote>["'])(?:\\\r?[^]|(?!\k<quote>)[^\\\r\n])*(?<closer>\k<quote>)?/;
/** Its digits may be parted by `'`. */
const NUMBER = /\b\d(?:'?[\w.])*/;
const NOT_CODE = new RegExp(
  [COMMENT, RAW_STRING, QUOTED, NUMBER].map(({ source }) => source).join("|"),
  "g",
);

const blank = (text: string): string => text.replace(/[^\r\n]/g, " ");

/** The text with spaces for its comments and for what is between quotes, so that nothing moves. */
export function codeOf(text: string): string {
  return text.replace(NOT_CODE, (token, _fence, quote?: string, closer: string = "") => {
    if (quote) return quote + blank(token.slice(1, token.length - closer.length)) + closer;
    return /^\d/.test(token) ? token : blank(token);
  });
}

export const linesOf = (text: string): string[] => text.split(/\r\n|\r|\n/);

export const byteLength = (text: string): number => new TextEncoder().encode(text).length;

/** Clang counts columns in bytes, from 1. This gives an index into the line. */
export function indexOfColumn(line: string, column: number): number {
  const before = new TextEncoder().encode(line).subarray(0, column - 1);
  return new TextDecoder("utf-8", { ignoreBOM: true }).decode(before).length;
}

/** Without `.`, `..` or doubled slashes. A path that leaves its folder keeps its leading `..`. */
export function normalPath(path: string): string {
  const parts: string[] = [];
  for (const part of path.split("/"))
    if (part === ".." && parts.length > 0 && parts.at(-1) !== "..") parts.pop();
    else if (part !== "." && part !== "") parts.push(part);
  return parts.join("/");
}
