import type { Cell } from "../rules/notebook.ts";
import { requestFor } from "../rules/sources.ts";
import type { SharedNotebook } from "../rules/shared.ts";
import { showShareDialog } from "../../../player/share/share.tsx";
import type { OpenNotebook } from "./open-notebook.ts";
import { readersListsFor } from "./word-files.ts";

/** Breakpoints decide where recording starts, so a step goes with those of the cells that `ran`. */
export function shareNotebook(opened: OpenNotebook, at?: SharedNotebook["at"], ran?: Cell[]): void {
  const { notebook } = opened.contents;
  // Whoever opens the link has the book's word lists, but not the reader's own.
  const lists = notebook.cells.flatMap((cell) =>
    cell.kind === "cpp" ? Object.entries(readersListsFor(requestFor(cell, notebook, {}))) : [],
  );
  const files = { ...Object.fromEntries(lists), ...opened.contents.files };
  const cells = notebook.cells.map((cell) => {
    const then = ran?.find(({ id }) => id === cell.id && id !== at?.cell);
    return then ? { ...cell, breakpoints: then.breakpoints } : cell;
  });
  const shared: SharedNotebook = { type: "notebook", notebook: { ...notebook, cells }, files, at };
  showShareDialog(shared, at?.step);
}
