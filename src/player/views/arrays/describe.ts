import type { Layout, PlacedRow } from "./layout.ts";

const MAX_SPOKEN = 30;

/** The picture in words, for those who cannot see it. */
export function describePicture({ rows, target, isDescending }: Layout): string {
  const sentences = rows.map((row) =>
    describeRow(row, isDescending ? "In reverse order." : "In order."),
  );
  if (target) sentences.push(`The target is ${target.label}.`);
  return sentences.join(" ") || "No arrays yet.";
}

function describeRow(row: PlacedRow, order: string): string {
  const { name, whose, length, columns, items, markers, isFreed, isSorted } = row;
  const values = items.slice(0, Math.min(columns, MAX_SPOKEN)).map(({ label }) => label || "empty");
  if (length > values.length) values.push(`and ${length - values.length} more`);
  return [
    `${name}${whose ? `, ${whose}` : ""}${isFreed ? " (freed)" : ""}: ${values.join(", ") || "no values"}.`,
    ...markers.map(({ name, label, column }) =>
      label === name ? `${name} is at ${column}.` : `${label}.`,
    ),
    ...items.filter(({ holder }) => holder).map(({ holder, label }) => `${holder} holds ${label}.`),
    ...(isSorted ? [order] : []),
  ].join(" ");
}
