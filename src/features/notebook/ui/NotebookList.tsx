import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { emptyNotebook, newId, UNTITLED, type NotebookWithFiles } from "../rules/notebook.ts";
import { readNotebookFile } from "../rules/notebook-file.ts";
import { notebookFromFiles } from "../rules/open-files.ts";
import { isCppFile } from "../rules/sources.ts";
import type { LanguageName } from "../../../machine/request.ts";
import { formatMoment } from "../../../ui/words.ts";
import { Dialog } from "../../../ui/Dialog.tsx";
import { FileButton } from "../../../ui/FileButton.tsx";
import { Icon } from "../../../ui/Icon.tsx";
import { useStore } from "../../../ui/use-store.ts";
import { LANGUAGES } from "./LanguageChoice.tsx";
import { CPP_FILES, readSourceFiles } from "./read-file.ts";
import { listNotebooks, loadNotebook, restoreNotebook, saveNotebook } from "./saved-notebooks.ts";

interface Props {
  /** Notebook files. */
  examples: string[];
  hasCpp: boolean;
  /** Of a new notebook, and of the examples that come first. */
  language: LanguageName;
  currentId?: string;
  /** Takes the id of a saved notebook, or one that is to be saved when it is first changed. */
  onOpen: (notebook: string | NotebookWithFiles) => void;
  onClose: () => void;
}

/** The reader's notebooks, and the ways to start another. */
export function NotebookList(props: Props): JSX.Element {
  const { hasCpp, language, currentId, onOpen, onClose } = props;
  useStore();
  const [error, setError] = useState("");
  const [deleted, setDeleted] = useState<{ id: string; contents: NotebookWithFiles }[]>([]);
  const saved = listNotebooks();

  const examples = props.examples.map((text) => readNotebookFile(text, "Example"));
  const languageIn = ({ notebook }: NotebookWithFiles) => notebook.language ?? "typescript";
  examples.sort((a, b) => Number(languageIn(b) === language) - Number(languageIn(a) === language));

  async function openFiles(files: File[]): Promise<void> {
    const chosen = await readSourceFiles(files).catch(({ message }: Error) => setError(message));
    if (!chosen) return;
    try {
      const id = newId();
      const isRefused = !hasCpp && chosen.some(({ name }) => isCppFile(name));
      if (isRefused) throw new Error("this edition of the book does not run C++");
      saveNotebook(id, notebookFromFiles(chosen));
      onOpen(id);
    } catch (cause) {
      const names = files.length > 1 ? "these files" : files[0].name;
      setError(`Cannot open ${names}: ${(cause as Error).message}.`);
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
          onClick={() => onOpen(emptyNotebook(language))}
        >
          <Icon name="plus" /> New notebook
        </button>
        <FileButton
          multiple
          accept={`.ts,.js,.txt,.dat,.csv${hasCpp ? `,${CPP_FILES}` : ""}`}
          onFiles={openFiles}
        >
          <Icon name="upload" /> Open a .ts {hasCpp && "or .cpp "}file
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
        {saved.map(({ id, title, language, savedAt }) => (
          <li key={id}>
            <button
              type="button"
              class="menu-item"
              aria-current={id === currentId}
              onClick={() => onOpen(id)}
            >
              <span>{title}</span>{" "}
              <small>
                {language === "cpp" && "C++ · "}
                {formatMoment(savedAt)}
              </small>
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
        {examples.map((example, index) => (
          <li key={index}>
            <button type="button" class="menu-item" onClick={() => onOpen(example)}>
              <span>{example.notebook.title}</span>{" "}
              {hasCpp && <small>{LANGUAGES[languageIn(example)]}</small>}
            </button>
          </li>
        ))}
      </ul>
      <div class="dialog-actions">
        <button type="button" class="button" onClick={onClose}>
          Close
        </button>
      </div>
    </Dialog>
  );
}
