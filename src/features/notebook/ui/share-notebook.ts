import type { Cell } from "../rules/notebook.ts";
import type { SharedNotebook } from "../rules/shared.ts";
import { showShareDialog } from "../../../player/share/share.tsx";
import type { OpenNotebook } from "./open-notebook.ts";

/** Breakpoints decide where recording starts, so a step goes with those of the cells that `ran`. */
export function shareNotebook(opened: OpenNotebook, at?: SharedNotebook["at"], ran?: Cell[]): void {
  const { notebook, files } = opened.contents;
  const cells = notebook.cells.map((cell) => {
    const then = ran?.find(({ id }) => id === cell.id && id !== at?.cell);
    return then ? { ...cell, breakpoints: then.breakpoints } : cell;
  });
  const shared: SharedNotebook = { type: "notebook", notebook: { ...notebook, cells }, files, at };
  showShareDialog(shared, at?.step);
}
