/** A file cut into its top-level declarations and directives, without compiling it. */
import { codeOf } from "./text.ts";

/** The part of a function's definition or prototype that comes before its body. */
export interface Header {
  /** With its class, as in `List::push`. */
  name: string;
  /** What stands between the brackets after `template`. */
  template?: string;
  /** Its type, and words such as `static`. */
  result: string;
  /** As written, but without their default values. */
  parameters: string[];
  hasDefaults: boolean;
}

export interface Passage {
  /** With the comments above it and the rest of its last line. */
  text: string;
  /** As `codeOf` gives it. */
  code: string;
  /** That on which the code begins. */
  line: number;
  /** Of anything that is written like a function. `Dice dice(6);` is too. */
  header?: Header;
  /** For a function's definition: where its body opens in `text`. */
  bodyAt?: number;
}

const MARK = /^[ \t]*#(?:\\\r?\n|.)*|[()[\]{};]/gm;
const HEADER =
  /^(?:template ?<(.*?)>(?= ?\w) ?)?([^(={#]*?) ?((?:\w+(?:<[^<>]*>)?::)*(?:operator\b ?(?:\(\)|[^(]+)|~?[\p{ID_Continue}$]+)) ?\(/u;
const LONGEST_HEADER = 1000;
/** After a `}`, these go on with a constructor's list of members, or a `try`. */
const GOES_ON = /\s*(?:[,{;]|catch\b)/y;
const REST_OF_LINE = /[ \t]*(?:\r?\n|$)/y;

function matchAt(pattern: RegExp, text: string, at: number): string | undefined {
  pattern.lastIndex = at;
  return pattern.exec(text)?.[0];
}

/** The items of a list that ends with its text or with a `)`. */
export function itemsOf(list: string): string[] {
  const items = [""];
  let depth = 0;
  for (const character of list) {
    if ("([{<".includes(character)) depth++;
    else if (")]}>".includes(character) && --depth < 0) break;
    if (character === "," && depth === 0) items.push("");
    else items[items.length - 1] += character;
  }
  return items.map((item) => item.trim()).filter((item) => item !== "" && item !== "void");
}

function headerOf(code: string): Header | undefined {
  const text = code.replace(/\s+/g, " ").trim().slice(0, LONGEST_HEADER);
  const [start, template, result, name] = HEADER.exec(text) ?? [];
  if (start === undefined || (result.includes("[") && !result.includes("]]"))) return undefined;
  const items = itemsOf(text.slice(start.length));
  const parameters = items.map((item) => item.replace(/ ?=.*/, ""));
  return { name, template, result, parameters, hasDefaults: items.join().includes("=") };
}

/** Their texts, joined, are the source again. Undefined if its brackets do not pair up. */
export function topLevelOf(source: string): Passage[] | undefined {
  const code = codeOf(source);
  const passages: Passage[] = [];
  let [start, depth, line] = [0, 0, 1];
  let bodyAt: number | undefined;
  /** Known from its first brace on. */
  let endsAtBrace: boolean | undefined;

  function endAt(at: number): void {
    const end = at + (matchAt(REST_OF_LINE, code, at) ?? "").length;
    const [text, own] = [source.slice(start, end), code.slice(start, end)];
    const above = own.slice(0, Math.max(own.search(/\S/), 0));
    const header = headerOf(own.slice(0, bodyAt));
    passages.push({ text, code: own, line: line + above.split("\n").length - 1, header, bodyAt });
    line += text.split("\n").length - 1;
    [start, bodyAt, endsAtBrace] = [end, undefined, undefined];
  }

  for (const { 0: mark, index } of code.matchAll(MARK)) {
    const end = index + mark.length;
    if (mark.includes("#")) {
      if (depth === 0 && code.slice(start, index).trim() === "") endAt(end);
    } else if ("([{".includes(mark)) {
      if (depth++ > 0 || mark !== "{") continue;
      const before = code.slice(start, index);
      if (endsAtBrace === undefined ? headerOf(before) : bodyAt) bodyAt = index - start;
      endsAtBrace ??= bodyAt !== undefined || /^\s*(namespace|extern\s*")/.test(before);
    } else if (mark !== ";" && --depth < 0) return undefined;
    else if (depth > 0) continue;
    else if (mark === ";" || (mark === "}" && endsAtBrace && !matchAt(GOES_ON, code, end)))
      endAt(end);
  }
  if (depth > 0) return undefined;
  if (start < source.length) endAt(source.length);
  return passages;
}

export type Definition = Passage & { header: Header; bodyAt: number };

export const isDefinition = (passage: Passage): passage is Definition =>
  passage.header !== undefined && passage.bodyAt !== undefined;

/** The functions that a file defines outside any class's braces. */
export const definitionsIn = (source: string): Definition[] =>
  topLevelOf(source)?.filter(isDefinition) ?? [];
