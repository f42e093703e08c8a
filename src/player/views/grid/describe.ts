import type { Grid, Row } from "./scene.ts";

const MAX_ROWS_TOLD = 10;
const TOUCHES = { read: "read", compared: "compared", written: "written", error: "outside" };

export function count(n: number, noun: string): string {
  return `${n} ${noun}${n === 1 ? "" : "s"}`;
}

/** The picture in words, for a screen reader. What this step touched comes first. */
export function describeGrid({ name, height, width, rows }: Grid): string {
  const touched = rows.flatMap(({ label, cells }) =>
    cells.flatMap(({ column, tone }) =>
      tone === "plain" ? [] : `Row ${label}, column ${column} is ${TOUCHES[tone]}.`,
    ),
  );
  const size = `${name}: ${count(height, "row")}, ${count(width, "column")}.`;
  return [size, ...touched.slice(0, 4), ...rows.slice(0, MAX_ROWS_TOLD).map(describeRow)].join(" ");
}

function describeRow({ label, cells, sameAs, note, isLoose, isMissing }: Row): string {
  if (isMissing) return `But ${note}.`;
  if (sameAs !== undefined) return `Row ${label} is the same array as row ${sameAs}.`;
  const values = note ?? cells.map(({ text }) => text || "empty").join(", ");
  return `${isLoose ? `Not in the grid, ${label}` : `Row ${label}`}: ${values || "empty"}.`;
}
