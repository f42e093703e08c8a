import type { JSX } from "preact";
import { useId, useState } from "preact/hooks";
import type { SourceFile } from "../rules/notebook.ts";
import { nameFault } from "../rules/sources.ts";
import { Dialog } from "../../../ui/Dialog.tsx";
import { FileButton } from "../../../ui/FileButton.tsx";
import { Icon } from "../../../ui/Icon.tsx";
import { CPP_FILES } from "./read-file.ts";

interface Props {
  /** The file to rename. Without it, one is added. */
  old?: string;
  sources: SourceFile[];
  onName: (name: string) => void;
  /** Rejects with a message for the reader. */
  onFiles: (files: File[]) => Promise<void>;
  onClose: () => void;
}

export function NameDialog({ old, sources, onName, onFiles, onClose }: Props): JSX.Element {
  const [name, setName] = useState(old ?? "");
  const [error, setError] = useState<string>();
  const id = useId();

  function submit(event: Event): void {
    event.preventDefault();
    const fault = nameFault(sources, name.trim(), old);
    setError(fault);
    if (fault) return;
    if (name.trim() !== old) onName(name.trim());
    onClose();
  }

  return (
    <Dialog title={old ? `Rename ${old}` : "Add a file"} onClose={onClose}>
      <form class="notebook-naming" onSubmit={submit}>
        <label for={id}>Name</label>
        <input
          id={id}
          class="field mono"
          value={name}
          placeholder="pet.h"
          autocomplete="off"
          autocapitalize="off"
          autoCorrect="off"
          spellcheck={false}
          onInput={(event) => setName(event.currentTarget.value)}
        />
        <p class="label">
          {old
            ? "A line that includes it must be given the new name too."
            : "All of a cell’s .cpp files are compiled together, as one program."}
        </p>
        <div class="notebook-messages" role="alert">
          {error && <p class="notice error">{error}</p>}
        </div>
        <div class="dialog-actions">
          {!old && (
            <FileButton
              multiple
              accept={CPP_FILES}
              onFiles={(files) =>
                onFiles(files).then(onClose, ({ message }: Error) => setError(message))
              }
            >
              <Icon name="upload" /> Open files
            </FileButton>
          )}
          <button type="button" class="button" onClick={onClose}>
            Cancel
          </button>
          <button type="submit" class="button primary">
            {old ? "Rename" : "Add"}
          </button>
        </div>
      </form>
    </Dialog>
  );
}
