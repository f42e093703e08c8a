import { newId, UNTITLED, type NotebookWithFiles } from "../rules/notebook.ts";
import type { LanguageName } from "../../../machine/request.ts";
import { notebookFiles, notebooks } from "../records.ts";
import { keyOf, savedAtOf } from "../../../storage/record.ts";
import { pageStore } from "../../../ui/page-store.ts";

interface Listed {
  id: string;
  title: string;
  language: LanguageName;
  savedAt: number;
}

/** The latest first. */
export function listNotebooks(): Listed[] {
  const store = pageStore();
  const listed = store.ids(notebooks).flatMap((id): Listed[] => {
    const notebook = store.get(notebooks, id);
    const savedAt = savedAtOf(store.text(keyOf(notebooks, id)));
    if (!notebook) return [];
    const { title, language = "typescript" } = notebook;
    return [{ id, title: title.trim() || UNTITLED, language, savedAt }];
  });
  return listed.sort((a, b) => b.savedAt - a.savedAt);
}

export function loadNotebook(id: string): NotebookWithFiles | undefined {
  const notebook = pageStore().get(notebooks, id);
  return notebook && { notebook, files: pageStore().get(notebookFiles, id) ?? {} };
}

/** Brings back a deleted notebook: as a copy, if a tab that had it open has saved it again. */
export function restoreNotebook(id: string, contents: NotebookWithFiles): void {
  saveNotebook(loadNotebook(id) ? newId() : id, contents);
}

/** Saving `undefined` removes it. */
export function saveNotebook(id: string, contents: NotebookWithFiles | undefined): void {
  const hasFiles = Object.keys(contents?.files ?? {}).length > 0;
  pageStore().set(notebooks, id, contents?.notebook);
  pageStore().set(notebookFiles, id, hasFiles ? contents?.files : undefined);
}
