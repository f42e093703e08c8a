/** What `console.log`, `console.table` and `print` write for values that are not plain text. */
import { unflatten, type Datum, type Flat, type Pair } from "../flat-values.ts";
import type { Bridge } from "./guest/protocol.ts";
import { inspect } from "./inspect.ts";

const asText = (flat: Flat, datum: Datum, depth?: number): string =>
  typeof datum === "string" ? datum : inspect(flat, datum, depth);

function logged(flat: Flat, text: string): string {
  const [template] = flat.values;
  if (typeof template !== "string" || flat.values.length === 1) {
    return flat.values.map((datum) => asText(flat, datum)).join(" ");
  }
  let used = 1;
  const filled = template.replace(/%[sdifjoOc%]/g, (specifier) => {
    if (specifier === "%%") return "%";
    if (used >= flat.values.length) return specifier;
    const datum = flat.values[used++];
    const plain = asText(flat, datum, 0);
    const conversions: Record<string, () => unknown> = {
      "%s": () => plain,
      "%d": () =>
        typeof datum === "object" && datum?.tag !== "object" && datum?.detail
          ? plain
          : Number(datum),
      "%i": () => parseInt(plain),
      "%f": () => parseFloat(plain),
      "%j": () => JSON.stringify(unflatten(text)[used - 1]),
      "%c": () => "",
    };
    return String(conversions[specifier]?.() ?? inspect(flat, datum));
  });
  return [filled, ...flat.values.slice(used).map((datum) => asText(flat, datum))].join(" ");
}

function table(flat: Flat): string {
  const fieldsOf = (datum: Datum): Pair[] | undefined => {
    const thing =
      typeof datum === "object" && datum?.tag === "object" ? flat.things[datum.detail] : undefined;
    return thing && [...thing.members, ...thing.properties];
  };
  const rows = fieldsOf(flat.values[0])?.map(({ key, value }) => {
    const fields = fieldsOf(value) ?? [{ key: "Values", value }];
    const cells = fields.map(
      (field) => [asText(flat, field.key), inspect(flat, field.value, 0)] as const,
    );
    return new Map([["(index)", asText(flat, key)], ...cells]);
  });
  if (!rows) return asText(flat, flat.values[0]);

  const headings = [...new Set(["(index)", ...rows.flatMap((row) => [...row.keys()])])];
  const grid = [headings, ...rows.map((row) => headings.map((heading) => row.get(heading) ?? ""))];
  const widths = headings.map((_, column) => Math.max(...grid.map((row) => row[column].length)));
  const rule = ([left, middle, right]: string): string =>
    left + widths.map((width) => "─".repeat(width + 2)).join(middle) + right;
  const [head, ...body] = grid.map(
    (row) => `│ ${row.map((cell, at) => cell.padEnd(widths[at])).join(" │ ")} │`,
  );
  return [rule("┌┬┐"), head, rule("├┼┤"), ...body, rule("└┴┘")].join("\n");
}

export const consoleText: Bridge["format"] = (style, text) => {
  const flat = JSON.parse(text) as Flat;
  // In print, an item is a member like any other.
  for (const thing of flat.things)
    thing.members = [...thing.items.map((value, key) => ({ key, value })), ...thing.members];
  if (style === "table") return table(flat);
  return style === "log"
    ? logged(flat, text)
    : flat.values.map((datum) => asText(flat, datum)).join("");
};

/** English unless the program says otherwise, so that a run is the same for every reader. */
export const localise: Bridge["localise"] = (method, text) => {
  const values = unflatten(text);
  const [locale = "en", options] = values.slice(-2) as [string | undefined, object | undefined];
  if (method === "toLocaleString") return (values[0] as number).toLocaleString(locale, options);
  return String((values[0] as string).localeCompare(values[1] as string, locale, options));
};
