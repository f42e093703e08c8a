import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Files } from "../rules/notebook.ts";
import { Dialog } from "../../../ui/Dialog.tsx";
import { download } from "../../../ui/download.ts";
import { FileButton } from "../../../ui/FileButton.tsx";
import { Icon } from "../../../ui/Icon.tsx";
import type { OpenNotebook } from "./open-notebook.ts";
import { readTextFile } from "./read-file.ts";
import { bookLists, readersLists } from "./word-files.ts";

function isSame(a: Files, b: Files): boolean {
  return Object.keys({ ...a, ...b }).every((name) => a[name] === b[name]);
}

export function FilesDialog({
  opened,
  onClose,
}: {
  opened: OpenNotebook;
  onClose: () => void;
}): JSX.Element {
  const files = opened.files.value;
  const [errors, setErrors] = useState<string[]>([]);
  const [last, setLast] = useState<{ what: string; before: Files; after: Files }>();
  // Undo is offered only while it would undo nothing else, whether done here or in another tab.
  const undo = last && isSame(last.after, files) ? last : undefined;

  async function attach(chosen: File[]): Promise<void> {
    const failures: string[] = [];
    const added: [string, string][] = [];
    for (const file of chosen) {
      try {
        added.push([file.name, await readTextFile(file)]);
      } catch (error) {
        failures.push(`Cannot read ${file.name}: ${(error as Error).message}.`);
      }
    }
    const before = opened.files.value;
    const after = { ...before, ...Object.fromEntries(added) };
    const replaced = added.flatMap(([name]) => (Object.hasOwn(before, name) ? name : []));
    setErrors(failures);
    setLast(
      replaced.length > 0 ? { what: `Replaced ${replaced.join(", ")}.`, before, after } : undefined,
    );
    if (added.length > 0) opened.change({}, after);
  }

  function remove(name: string): void {
    const { [name]: _, ...rest } = files;
    setLast({ what: `Removed ${name}.`, before: files, after: rest });
    opened.change({}, rest);
  }

  return (
    <Dialog title="Attached files" onClose={onClose}>
      {opened.notebook.value.language ? (
        <p>
          Attach text files for programs to open with <code>ifstream</code>. These word lists are
          there already:{" "}
          {[...new Set([...bookLists.value, ...Object.keys(readersLists())])].join(", ")}.
        </p>
      ) : (
        <p>
          Attach text files for cells to read with <code>readFile</code>. Cells can import those
          that end in <code>.ts</code>.
        </p>
      )}
      <ul class="notebook-list">
        {Object.entries(files).map(([name, text]) => (
          <li key={name}>
            <code class="notebook-file">{name}</code>
            <small>{Math.ceil(text.length / 1000)} KB</small>
            <button
              type="button"
              class="button quiet icon-only"
              aria-label={`Download ${name}`}
              onClick={() => download(name, text)}
            >
              <Icon name="download" />
            </button>
            <button
              type="button"
              class="button quiet icon-only"
              aria-label={`Remove ${name}`}
              onClick={() => remove(name)}
            >
              <Icon name="trash" />
            </button>
          </li>
        ))}
      </ul>
      <div class="notebook-messages" role="status">
        {errors.map((error) => (
          <p key={error} class="notice error">
            {error}
          </p>
        ))}
        {undo && (
          <p class="notice notebook-offer">
            {undo.what}
            <button
              type="button"
              class="button"
              onClick={() => {
                opened.change({}, undo.before);
                setLast(undefined);
              }}
            >
              Undo
            </button>
          </p>
        )}
      </div>
      <div class="dialog-actions">
        <FileButton multiple onFiles={attach}>
          <Icon name="upload" /> Attach files
        </FileButton>
        <button type="button" class="button" onClick={onClose}>
          Close
        </button>
      </div>
    </Dialog>
  );
}
