/** Lays out flattened values the way Node's console does. */
import type { Datum, Flat, Pair, Thing } from "../flat-values.ts";

const LINE_WIDTH = 80;
const DEEPEST = 2;
const ESCAPES: Record<string, string> = {
  "\n": "\\n",
  "\t": "\\t",
  "\r": "\\r",
  "\b": "\\b",
  "\f": "\\f",
  "\\": "\\\\",
};

function quoted(text: string): string {
  const free = ["'", '"', "`"].find(
    (mark) => !text.includes(mark) && !(mark === "`" && text.includes("${")),
  );
  const escaped = text.replace(/[\p{Cc}\\]/gu, (character) => {
    return (
      ESCAPES[character] ??
      `\\x${character.charCodeAt(0).toString(16).toUpperCase().padStart(2, "0")}`
    );
  });
  return free ? free + escaped + free : `'${escaped.replaceAll("'", "\\'")}'`;
}

/** Sets many short items in columns. `extra` is a last line that stays apart. */
function inColumns(
  items: string[],
  indent: number,
  alignsRight: boolean,
  extra: string[],
): string[] {
  const widest = items.reduce((most, item) => Math.max(most, item.length), 0);
  const total = items.reduce((sum, item) => sum + item.length + 2, 0);
  const cell = widest + 2;
  if (cell * 3 + indent >= LINE_WIDTH || (total / cell <= 5 && widest > 6))
    return [...items, ...extra];

  // Characters are about 2.5 times as tall as they are wide, and the block should look square.
  const slack = Math.sqrt(cell - total / (items.length + extra.length));
  const narrowed = Math.max(cell - 3 - slack, 1);
  const square = Math.round(Math.sqrt(2.5 * narrowed * items.length) / narrowed);
  const columns = Math.min(square, Math.floor((LINE_WIDTH - indent) / cell), 12);
  if (columns <= 1) return [...items, ...extra];

  const widths = Array.from({ length: columns }, (_, column) =>
    items.reduce(
      (most, item, at) => (at % columns === column ? Math.max(most, item.length) : most),
      0,
    ),
  );
  const rows: string[] = [];
  for (let start = 0; start < items.length; start += columns) {
    const row = items.slice(start, start + columns);
    const cells = row.map((item, column) => {
      if (alignsRight) return item.padStart(widths[column]) + (column < row.length - 1 ? ", " : "");
      return column < row.length - 1 ? `${item}, `.padEnd(widths[column] + 2) : item;
    });
    rows.push(cells.join(""));
  }
  return [...rows, ...extra];
}

const plural = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? "" : "s"}`;
const isNumeric = ({ value }: Pair): boolean =>
  typeof value === "number" ||
  (typeof value === "object" && /^(number|bigint)$/.test(value?.tag ?? ""));

/** What stands before the braces, or alone if there is nothing to put in them. */
function headOf({ shape, name, size, text }: Thing, isNested: boolean): string {
  switch (shape) {
    case "function": {
      const heritage = /^class\b[^{]*?\bextends\s+([\w$]+)/.exec(text)?.[1];
      if (/^class\b/.test(text))
        return `[class ${name || "(anonymous)"}${heritage ? ` extends ${heritage}` : ""}]`;
      const kind =
        (/^async\b/.test(text) ? "Async" : "") +
        (/^(async\s*)?(function\s*)?\*/.test(text) ? "Generator" : "");
      return `[${kind}Function${name ? `: ${name}` : " (anonymous)"}]`;
    }
    case "date":
      return text === "NaN" ? "Invalid Date" : new Date(Number(text)).toISOString();
    case "regExp":
      return text;
    case "error":
      return isNested ? `[${text.replace(/: $/, "")}]` : text.replace(/: $/, "");
    case "object":
    case "opaque":
    case "ref":
      return name === undefined ? "[Object: null prototype]" : name.replace(/^Object$/, "");
    default:
      return name === "Array" || !name ? "" : `${name}(${size})`;
  }
}

export function inspect({ things }: Flat, root: Datum, deepest = DEEPEST): string {
  const open: number[] = [];
  const circular: number[] = [];

  function keyOf(key: Datum): string {
    if (typeof key === "object") return key?.tag === "number" ? `'${key.detail}'` : show(key, 0, 0);
    return /^[A-Za-z_][\w]*$/.test(String(key)) ? String(key) : quoted(String(key));
  }

  function membersOf(
    { shape, members, size }: Thing,
    inner: (value: Datum) => string,
  ): [string[], string[]] {
    const lines: string[] = [];
    let next = 0;
    for (const { key, value } of members) {
      const index = shape === "map" || shape === "set" ? next : (key as number);
      if (index > next) lines.push(`<${plural(index - next, "empty item")}>`);
      lines.push(shape === "map" ? `${inner(key)} => ${inner(value)}` : inner(value));
      next = index + 1;
    }
    if (next >= size) return [lines, []];
    if (members.length < 100) return [[...lines, `<${plural(size - next, "empty item")}>`], []];
    return [lines, [`... ${plural(size - next, "more item")}`]];
  }

  function showThing(index: number, depth: number, indent: number): string {
    const thing = things[index];
    const { shape, size, properties } = thing;
    if (open.includes(index)) {
      if (!circular.includes(index)) circular.push(index);
      return `[Circular *${circular.indexOf(index) + 1}]`;
    }
    const isList = shape === "array" || shape === "block" || shape === "typedArray";
    const [left, right] = isList ? "[]" : "{}";
    let head = headOf(thing, depth > 0);
    if (size === 0 && properties.length === 0) {
      return /^(function|date|regExp|error)$/.test(shape) ? head : `${head} ${left}${right}`.trim();
    }
    if (depth > deepest)
      return `[${shape === "function" ? "Function" : thing.name || (isList ? "Array" : "Object")}]`;

    open.push(index);
    const inner = (value: Datum): string => show(value, depth + 1, indent + 2);
    const [members, more] = membersOf(thing, inner);
    const fields = properties.map(({ key, value }) => `${keyOf(key)}: ${inner(value)}`);
    open.pop();
    if (circular.includes(index)) head = `<ref *${circular.indexOf(index) + 1}> ${head}`.trim();

    const opening = `${head} ${left}`.trim();
    const all = [...members, ...more, ...fields];
    const mayGroup = isList && all.length > 6 && !all.some((line) => line.includes("\n"));
    const alignsRight =
      fields.length === 0 &&
      thing.members.length === members.length &&
      thing.members.every(isNumeric);
    const lines = mayGroup ? inColumns([...members, ...fields], indent, alignsRight, more) : all;
    const width = all.reduce((sum, line) => sum + line.length + 2, indent + opening.length + 10);
    const fits =
      lines.length === all.length &&
      width <= LINE_WIDTH &&
      !all.some((line) => line.includes("\n"));
    if (fits) return `${opening} ${all.join(", ")} ${right}`;
    const margin = `\n${" ".repeat(indent)}`;
    return `${opening}${margin}  ${lines.join(`,${margin}  `)}${margin}${right}`;
  }

  function show(datum: Datum, depth: number, indent: number): string {
    if (typeof datum === "string") {
      const isLong = datum.length > 16 && datum.length > LINE_WIDTH - indent - 4;
      return (isLong ? datum.split(/(?<=\n)/) : [datum])
        .map(quoted)
        .join(` +\n${" ".repeat(indent + 2)}`);
    }
    if (typeof datum !== "object" || datum === null) return String(datum);
    if (datum.tag === "object") return showThing(datum.detail, depth, indent);
    const { tag, detail } = datum;
    return {
      undefined: "undefined",
      number: detail,
      bigint: `${detail}n`,
      symbol: `Symbol(${detail})`,
      accessor: `[${detail}]`,
    }[tag];
  }

  return show(root, 0, 0);
}
