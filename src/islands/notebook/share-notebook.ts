import type { Cell } from "../../notebook/notebook.ts";
import type { SharedNotebook } from "../../storage/shared.ts";
import { showShareDialog } from "../share/share.tsx";
import type { Desk } from "./desk.ts";

/** Breakpoints decide where recording starts, so a step goes with those of the cells that `ran`. */
export function shareNotebook(desk: Desk, at?: SharedNotebook["at"], ran?: Cell[]): void {
  const { notebook, files } = desk.contents;
  const cells = notebook.cells.map((cell) => {
    const then = ran?.find(({ id }) => id === cell.id && id !== at?.cell);
    return then ? { ...cell, breakpoints: then.breakpoints } : cell;
  });
  showShareDialog({ type: "notebook", notebook: { ...notebook, cells }, files, at });
}
