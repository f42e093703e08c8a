import type { JSX } from "preact";
import { copyOf, moveCell } from "../rules/edits.ts";
import { cellName, newCell, type Cell } from "../rules/notebook.ts";
import { Menu, type MenuItem } from "../../../player/Menu.tsx";
import type { Desk } from "./desk.ts";

export interface CellProps {
  desk: Desk;
  cell: Cell;
  index: number;
}

/** What every cell offers, code or note. */
export function CellTools(props: CellProps & { menu?: MenuItem[] }): JSX.Element {
  const { desk, cell, index, menu = [] } = props;
  const move = (by: 1 | -1): void => {
    desk.setCells(moveCell(desk.cells, cell.id, by));
    desk.focus.value = { cell: cell.id, writes: false };
  };
  const items: MenuItem[] = [
    ...menu,
    { label: "Add code above", onSelect: () => desk.insert(index, newCell("code")) },
    { label: "Add code below", onSelect: () => desk.insert(index + 1, newCell("code")) },
    { label: "Add a note below", onSelect: () => desk.insert(index + 1, newCell("note")) },
    "divider",
    { label: "Move up", onSelect: () => move(-1) },
    { label: "Move down", onSelect: () => move(1) },
    { label: "Duplicate", onSelect: () => desk.insert(index + 1, copyOf(cell), false) },
    { label: "Delete", onSelect: () => desk.remove(index) },
  ];
  return (
    <div class="notebook-tools no-print">
      <span class="notebook-name">{cellName(index)}</span>
      <Menu items={items} />
    </div>
  );
}
