import type { Box, Cell, Contents, Snapshot } from "./snapshot.ts";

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
    const label = /^\d+$/.test(cell.label) ? `[${cell.label}]` : cell.label || "a member";
    const subject = cell.type ? `${cell.type} ${label}` : label;
    if (cell.inner) {
      const note = cell.inner.note ? `, of ${cell.inner.note},` : "";
      return `${subject}${note} holds (${listed(cell.inner)})`;
    }
    if (cell.kind === "dangling") return `${subject} dangles: what it pointed to has gone`;
    if (cell.place)
      return `${subject} ${cell.kind === "alias" ? "is another name for" : "points to"} ${cell.place}`;
    const target = objects.get(cell.target ?? -1);
    const refers = cell.isAddress ? "points" : "refers";
    if (target?.status === "freed") return `${subject} dangles: it ${refers} to ${nameOf(target)}`;
    if (target) return `${subject} ${refers} to ${nameOf(target)}`;
    if (cell.kind === "cut") return `${subject} refers to an object that is not shown`;
    const value = cell.kind === "unset" ? "not set" : cell.text;
    return `${subject} is ${value}${cell.use === "spare" ? " (spare)" : ""}`;
  }

  function listed({ cells }: Contents): string {
    const held = cells.filter(({ kind, use, text }) => kind !== "end" && (use !== "spare" || text));
    return held.map(cellText).join("; ") || "empty";
  }

  return new Map(
    [...snapshot.frames, ...snapshot.objects].map((box) => {
      const head = nameOf(box) + (box.status ? STATUS[box.status] : "");
      if (box.status === "freed" || box.status === "folded") return [box.key, `${head}.`];
      const [only] = box.cells;
      if (box.cells.length === 1 && !only.label && box.title !== "Set")
        return [box.key, `${head}: ${cellText({ ...only, label: "its value" })}.`];
      return [box.key, `${head}: ${listed(box)}.`];
    }),
  );
}
