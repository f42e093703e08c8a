import type { Layout, PlacedRow } from "./layout.ts";

const MAX_SPOKEN = 30;

/** The picture in words, for those who cannot see it. */
export function describePicture({ rows, target }: Layout): string {
  const sentences = rows.map(describeRow);
  if (target) sentences.push(`The target is ${target.label}.`);
  return sentences.join(" ") || "No arrays yet.";
}

function describeRow({ name, length, items, markers, isFreed, isSorted }: PlacedRow): string {
  const values = items.slice(0, Math.min(length, MAX_SPOKEN)).map(({ label }) => label || "empty");
  if (length > MAX_SPOKEN) values.push(`and ${length - MAX_SPOKEN} more`);
  return [
    `${name}${isFreed ? " (freed)" : ""}: ${values.join(", ") || "no values"}.`,
    ...markers.map(({ name, label, column }) =>
      label === name ? `${name} is at ${column}.` : `${label}.`,
    ),
    ...items.filter(({ holder }) => holder).map(({ holder, label }) => `${holder} holds ${label}.`),
    ...(isSorted ? ["In order."] : []),
  ].join(" ");
}
