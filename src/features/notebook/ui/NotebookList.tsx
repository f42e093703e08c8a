import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { newId, newNotebook, UNTITLED, type NotebookWithFiles } from "../rules/notebook.ts";
import { readNotebookFile } from "../rules/ts-file.ts";
import { formatMoment } from "../../../ui/words.ts";
import { Dialog } from "../../../ui/Dialog.tsx";
import { FileButton } from "../../../ui/FileButton.tsx";
import { Icon } from "../../../ui/Icon.tsx";
import { useStore } from "../../../ui/use-store.ts";
import { readTextFile } from "./read-file.ts";
import { listNotebooks, loadNotebook, restoreNotebook, saveNotebook } from "./saved-notebooks.ts";

interface Props {
  /** Notebook files. */
  examples: string[];
  currentId?: string;
  /** Takes the id of a saved notebook, or one that is to be saved when it is first changed. */
  onOpen: (notebook: string | NotebookWithFiles) => void;
  onClose: () => void;
}

/** The reader's notebooks, and the ways to start another. */
export function NotebookList({ examples, currentId, onOpen, onClose }: Props): JSX.Element {
  useStore();
  const [error, setError] = useState("");
  const [deleted, setDeleted] = useState<{ id: string; contents: NotebookWithFiles }[]>([]);
  const saved = listNotebooks();

  async function openFile([file]: File[]): Promise<void> {
    try {
      const id = newId();
      saveNotebook(id, readNotebookFile(await readTextFile(file), file.name));
      onOpen(id);
    } catch (cause) {
      setError(`Cannot open ${file.name}: ${(cause as Error).message}.`);
    }
  }

  function remove(id: string): void {
    const contents = loadNotebook(id);
    if (contents) setDeleted([...deleted, { id, contents }]);
    saveNotebook(id, undefined);
  }

  return (
    <Dialog title="Notebooks" onClose={onClose}>
      <div class="notebook-actions">
        <button
          type="button"
          class="button primary"
          onClick={() => onOpen({ notebook: newNotebook(), files: {} })}
        >
          <Icon name="plus" /> New notebook
        </button>
        <FileButton accept=".ts,.js,.txt" onFiles={openFile}>
          <Icon name="upload" /> Open a .ts file
        </FileButton>
      </div>
      <div class="notebook-messages" role="status">
        {error && <p class="notice error">{error}</p>}
        {deleted.map(({ id, contents }) => (
          <p key={id} class="notice notebook-offer">
            Deleted “{contents.notebook.title || UNTITLED}”.
            <button
              type="button"
              class="button"
              ref={(button) => void (document.activeElement === document.body && button?.focus())}
              onClick={() => {
                restoreNotebook(id, contents);
                setDeleted(deleted.filter((other) => other.id !== id));
              }}
            >
              Undo
            </button>
          </p>
        ))}
      </div>
      {saved.length > 0 && <h3 class="eyebrow notebook-heading">Yours</h3>}
      <ul class="notebook-list">
        {saved.map(({ id, title, savedAt }) => (
          <li key={id}>
            <button
              type="button"
              class="menu-item"
              aria-current={id === currentId}
              onClick={() => onOpen(id)}
            >
              <span>{title}</span> <small>{formatMoment(savedAt)}</small>
            </button>
            <button
              type="button"
              class="button quiet icon-only"
              aria-label={`Delete ${title}`}
              onClick={() => remove(id)}
            >
              <Icon name="trash" />
            </button>
          </li>
        ))}
      </ul>
      {examples.length > 0 && <h3 class="eyebrow notebook-heading">Examples</h3>}
      <ul class="notebook-list">
        {examples.map((text) => {
          const example = readNotebookFile(text, "Example");
          return (
            <li key={text}>
              <button type="button" class="menu-item" onClick={() => onOpen(example)}>
                {example.notebook.title}
              </button>
            </li>
          );
        })}
      </ul>
      <div class="dialog-actions">
        <button type="button" class="button" onClick={onClose}>
          Close
        </button>
      </div>
    </Dialog>
  );
}
