import { newId, newNotebook, type NotebookWithFiles } from "../rules/notebook.ts";
import { readNotebookFile } from "../rules/ts-file.ts";
import { isShareFragment } from "../../../storage/share-link.ts";
import { readShareLink } from "../rules/shared.ts";
import type { SharedRun } from "../../../storage/shared-run.ts";
import { pageStore } from "../../../ui/page-store.ts";
import { OpenNotebook } from "./open-notebook.ts";
import { listNotebooks, loadNotebook } from "./saved-notebooks.ts";
import { notebookFromRun } from "../rules/from-run.ts";

/** What the playground shows. */
export type Opening =
  { opened: OpenNotebook; isFromLink?: true; error?: string } | { run: SharedRun };

/** The fragment by which a tab comes back to its own notebook after a reload. */
export const OWN_PREFIX = "#notebook-";

export function openUnsaved(contents: NotebookWithFiles): OpenNotebook {
  return new OpenNotebook(newId(), contents, false);
}

export function openSaved(id: string | undefined): OpenNotebook | undefined {
  const contents = id === undefined ? undefined : loadNotebook(id);
  return id !== undefined && contents ? new OpenNotebook(id, contents, true) : undefined;
}

/** The notebook last worked on, or else the first example. */
export function openUsual(examples: string[]): OpenNotebook {
  const [example] = examples;
  return (
    openSaved(listNotebooks()[0]?.id) ??
    openUnsaved(example ? readNotebookFile(example, "") : { notebook: newNotebook(), files: {} })
  );
}

export async function openFragment(fragment: string, examples: string[]): Promise<Opening> {
  await pageStore().load();
  if (fragment.startsWith(OWN_PREFIX)) {
    const opened = openSaved(fragment.slice(OWN_PREFIX.length));
    const error =
      "That address names a notebook that is not saved in this browser. " +
      "To send a notebook to someone, use its Share button.";
    return opened ? { opened } : { opened: openUsual(examples), error };
  }
  if (!isShareFragment(fragment)) return { opened: openUsual(examples) };
  try {
    const shared = await readShareLink(fragment);
    if (shared.type === "run") {
      if (!shared.asNotebook) return { run: shared };
      const contents = await notebookFromRun(shared.title, shared.request, shared.view);
      return { opened: openUnsaved(contents), isFromLink: true };
    }
    const opened = openUnsaved(shared);
    const { at } = shared;
    if (at && opened.cells.some(({ id, kind }) => id === at.cell && kind === "code")) {
      opened.focus.value = { cell: at.cell, writes: false };
      void opened.runs.replay(at.cell, at.step);
    }
    return { opened, isFromLink: true };
  } catch (error) {
    return { opened: openUsual(examples), error: (error as Error).message };
  }
}
