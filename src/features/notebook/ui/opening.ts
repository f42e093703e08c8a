import { newId, newNotebook, type NotebookWithFiles } from "../rules/notebook.ts";
import { readNotebookFile } from "../rules/ts-file.ts";
import { isShareFragment } from "../../../storage/share-link.ts";
import { readShareLink } from "../rules/shared.ts";
import type { SharedRun } from "../../../storage/shared-run.ts";
import { pageStore } from "../../../ui/page-store.ts";
import { Desk } from "./desk.ts";
import { listNotebooks, loadNotebook } from "./saved-notebooks.ts";
import { notebookFromRun } from "../rules/from-run.ts";

/** What the playground shows. */
export type Opening = { desk: Desk; isFromLink?: true; error?: string } | { run: SharedRun };

/** The fragment by which a tab comes back to its own notebook after a reload. */
export const OWN_PREFIX = "#notebook-";

export function unsavedDesk(contents: NotebookWithFiles): Desk {
  return new Desk(newId(), contents, false);
}

export function savedDesk(id: string | undefined): Desk | undefined {
  const contents = id === undefined ? undefined : loadNotebook(id);
  return id !== undefined && contents ? new Desk(id, contents, true) : undefined;
}

/** The notebook last worked on, or else the first example. */
export function usualDesk(examples: string[]): Desk {
  const [example] = examples;
  return (
    savedDesk(listNotebooks()[0]?.id) ??
    unsavedDesk(example ? readNotebookFile(example, "") : { notebook: newNotebook(), files: {} })
  );
}

export async function openFragment(fragment: string, examples: string[]): Promise<Opening> {
  await pageStore().load();
  if (fragment.startsWith(OWN_PREFIX)) {
    const desk = savedDesk(fragment.slice(OWN_PREFIX.length));
    const error =
      "That address names a notebook that is not saved in this browser. " +
      "To send a notebook to someone, use its Share button.";
    return desk ? { desk } : { desk: usualDesk(examples), error };
  }
  if (!isShareFragment(fragment)) return { desk: usualDesk(examples) };
  try {
    const shared = await readShareLink(fragment);
    if (shared.type === "run") {
      if (!shared.asNotebook) return { run: shared };
      const contents = await notebookFromRun(shared.title, shared.request, shared.view);
      return { desk: unsavedDesk(contents), isFromLink: true };
    }
    const desk = unsavedDesk(shared);
    const { at } = shared;
    if (at && desk.cells.some(({ id, kind }) => id === at.cell && kind === "code")) {
      desk.focus.value = { cell: at.cell, writes: false };
      void desk.runs.replay(at.cell, at.step);
    }
    return { desk, isFromLink: true };
  } catch (error) {
    return { desk: usualDesk(examples), error: (error as Error).message };
  }
}
