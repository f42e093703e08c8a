import type { Box, Cell, Snapshot } from "./snapshot.ts";

const STATUS: Record<NonNullable<Box["status"]>, string> = {
  garbage: ", garbage",
  leaked: ", leaked",
  freed: ", freed",
  returning: ", returning",
  running: "",
  folded: "",
};

/** The picture in words: a sentence for each box, by its key. */
export function describe(snapshot: Snapshot): Map<string, string> {
  const objects = new Map(snapshot.objects.map((box) => [box.id, box]));
  const nameOf = (box: Box): string =>
    box.kind === "frame"
      ? box.title
      : `${box.title} ${box.address ? `at ${box.address}` : `#${box.id}`}`;

  function cellText(cell: Cell): string {
    if (cell.kind === "fold") return `${cell.text.slice(1)} more`;
    const subject = /^\d+$/.test(cell.label) ? `[${cell.label}]` : cell.label || "a member";
    const target = objects.get(cell.target ?? -1);
    if (target?.status === "freed") return `${subject} dangles: it refers to ${nameOf(target)}`;
    if (target) return `${subject} refers to ${nameOf(target)}`;
    if (cell.kind === "cut") return `${subject} refers to an object that is not shown`;
    const value = cell.kind === "unset" ? "not set" : cell.text;
    return `${subject} is ${value}${cell.use === "spare" ? " (spare)" : ""}`;
  }

  return new Map(
    [...snapshot.frames, ...snapshot.objects].map((box) => {
      const head = nameOf(box) + (box.status ? STATUS[box.status] : "");
      if (box.status === "freed" || box.status === "folded") return [box.key, `${head}.`];
      return [box.key, `${head}: ${box.cells.map(cellText).join("; ") || "empty"}.`];
    }),
  );
}
