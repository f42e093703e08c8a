import type { JSX } from "preact";
import { copyOf, moveCell } from "../rules/edits.ts";
import { cellName, newCell, type Cell } from "../rules/notebook.ts";
import { Menu, type MenuItem } from "../../../player/Menu.tsx";
import type { OpenNotebook } from "./open-notebook.ts";

export interface CellProps {
  opened: OpenNotebook;
  cell: Cell;
  index: number;
}

/** What every cell offers, code or note. */
export function CellTools(props: CellProps & { menu?: MenuItem[] }): JSX.Element {
  const { opened, cell, index, menu = [] } = props;
  const move = (by: 1 | -1): void => {
    opened.setCells(moveCell(opened.cells, cell.id, by));
    opened.focus.value = { cell: cell.id, writes: false };
  };
  const items: MenuItem[] = [
    ...menu,
    {
      label: `Add ${opened.codeNoun} above`,
      onSelect: () => opened.insert(index, opened.newCode()),
    },
    {
      label: `Add ${opened.codeNoun} below`,
      onSelect: () => opened.insert(index + 1, opened.newCode()),
    },
    { label: "Add a note below", onSelect: () => opened.insert(index + 1, newCell("note")) },
    "divider",
    { label: "Move up", onSelect: () => move(-1) },
    { label: "Move down", onSelect: () => move(1) },
    { label: "Duplicate", onSelect: () => opened.insert(index + 1, copyOf(cell), false) },
    {
      label: cell.kind === "cpp" ? "Delete the program" : "Delete",
      onSelect: () => opened.remove(index),
    },
  ];
  return (
    <div class="notebook-tools no-print">
      <span class="notebook-name">{cellName(index)}</span>
      <Menu items={items} />
    </div>
  );
}
