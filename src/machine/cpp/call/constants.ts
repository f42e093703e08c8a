/** Gives top-level constants other values. They fix the sizes of arrays, so it is done in the source. */

const COMMENTS_AND_STRINGS = /\/\/.*|\/\*[^]*?\*\/|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/g;

function literal(value: unknown, isChar: boolean): string {
  if (Array.isArray(value)) return `{${value.map((item) => literal(item, isChar)).join(", ")}}`;
  if (value === null) return "nullptr";
  if (typeof value === "object") return literal(Object.values(value), isChar);
  const text = JSON.stringify(value);
  return isChar && typeof value === "string" && value.length === 1
    ? `'${text.slice(1, -1)}'`
    : text;
}

/** Where the value ends that starts at `from`. */
function endOfValue(text: string, from: number): number {
  let depth = 0;
  for (let at = from; at < text.length; at++) {
    if ("({[".includes(text[at])) depth++;
    else if (")}]".includes(text[at])) depth--;
    else if (depth === 0 && ",;".includes(text[at])) return at;
  }
  return text.length;
}

function replaced(source: string, name: string, value: unknown): string {
  if (!/^\w+$/.test(name)) return source;
  const text = source.replace(COMMENTS_AND_STRINGS, (found) =>
    found.replace(/[^\n]/g, found[0] === "/" ? " " : "x"),
  );
  const macro = new RegExp(`^[ \\t]*#[ \\t]*define[ \\t]+${name}[ \\t]+(.*\\S)`, "md").exec(text);
  const [from, to] = macro?.indices?.[1] ?? [];
  if (from !== undefined) return source.slice(0, from) + literal(value, false) + source.slice(to);
  const declarations = new RegExp(
    `(?<=[\\w>*&]\\s+|[,*&]\\s*)${name}\\s*(?:\\[[^\\]]*\\]\\s*)*(?=[={(])`,
    "g",
  );
  for (const { index, 0: declarator } of text.matchAll(declarations)) {
    const before = text.slice(0, index);
    const count = (pattern: RegExp): number => before.match(pattern)?.length ?? 0;
    if (count(/[({]/g) !== count(/[)}]/g)) continue;
    const start = index + declarator.length;
    const end = endOfValue(text, start);
    const isChar = /\bchar\b[^;*]*$/.test(before);
    // A longer list needs a longer array.
    const head = source.slice(0, index) + source.slice(index, start).replace(/\[[^\]]*\]/, "[]");
    // Line numbers stay as they are.
    const lines = "\n".repeat(source.slice(start, end).split("\n").length - 1);
    return `${head}= ${literal(value, isChar)}${lines}${source.slice(end)}`;
  }
  return source;
}

export function withConstants(source: string, constants: Record<string, unknown> = {}): string {
  return Object.entries(constants).reduce(
    (text, [name, value]) => replaced(text, name, value),
    source,
  );
}
