/** Rewrites two things that g++ allows and Clang does not. */
import { resumeAt, type Edit, type Rewrite, type Source } from "./rewrite.ts";

/** The offset of the first of `marks` from `start` on that is outside all brackets opened since. */
function findOutside(code: string, start: number, marks: string): number {
  for (let at = start, depth = 0; at < code.length; at++) {
    const character = code[at]!;
    if (depth === 0 && marks.includes(character)) return at;
    if ("([{".includes(character)) depth++;
    else if (")]}".includes(character)) depth--;
  }
  return code.length;
}

/** `main()` with no `int`. */
function typeMain(source: Source, at: number): Edit[] {
  if (!/^main\s*\(/.test(source.code.slice(at))) return [];
  return [{ from: at, to: at, text: `int${resumeAt(source, at)}` }];
}

const ZEROS = /^(?:[\s{},]|0\b|\.0*|false|NULL|nullptr)*$/;
const elementOf = (array: string) => `__remove_cv(__remove_all_extents(__typeof__(${array})))`;

/** Statements that store the items of the list at `open` in `array`, which has `depth` indexes. */
function storeItems(source: Source, open: number, array: string, depth: number): string {
  const { text, code } = source;
  const close = findOutside(code, open + 1, "}");
  // Without inner braces, the values run on from one row into the next.
  const flat = depth === 1 ? array : `((${elementOf(array)}*)${array})`;
  let statements = "";
  for (let from = open + 1, index = 0; from < close; index++) {
    const to = findOutside(code, from, ",}");
    const item = code.slice(from, to);
    if (depth > 1 && item.trimStart().startsWith("{"))
      statements += storeItems(source, code.indexOf("{", from), `${array}[${index}]`, depth - 1);
    else if (!ZEROS.test(item))
      statements += `${flat}[${index}] =${resumeAt(source, from)}${text.slice(from, to)};`;
    from = to + 1;
  }
  return statements;
}

const DECLARATOR = /(\w+)\s*((?:\[[^\]]*\]\s*)+)(=?\s*[{"])$/;

/** `int a[n] = {1, 2};` becomes `int a[n];` and statements that fill it. */
function initializeArray(source: Source, at: number): Edit[] {
  const { text, code } = source;
  const open = at + code.slice(at).search(/[{";]/);
  const [, name, sizes = "", opener = ""] =
    DECLARATOR.exec(code.slice(Math.max(0, open - 300), open + 1)) ?? [];
  const isText = code[open] === '"';
  const close = isText ? code.indexOf('"', open + 1) : findOutside(code, open + 1, "}");
  const end = findOutside(code, close + 1, ";") + 1;
  if (!name || close < open || end > code.length) return [];

  const literal = text.slice(open, close + 1);
  const statements =
    `if (__is_trivially_constructible(${elementOf(name)})) __builtin_memset((void*)${name}, 0, sizeof ${name});` +
    (isText
      ? `__builtin_memcpy((void*)${name}, ${literal}, sizeof ${literal});`
      : storeItems(source, open, name, sizes.split("[").length - 1));
  const from = open + 1 - opener.length;
  return [
    { from, to: close + 1, text: resumeAt(source, close + 1) },
    { from: end, to: end, text: resumeAt(source, from) + statements + resumeAt(source, end) },
  ];
}

export const GXX_EXTENSIONS: [RegExp, Rewrite][] = [
  [/^a type specifier is required for all declarations$/, typeMain],
  [/^variable-sized object may not be initialized$/, initializeArray],
];
