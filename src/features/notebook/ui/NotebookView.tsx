import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { UNTITLED } from "../rules/notebook.ts";
import { SaveStatus } from "../../../ui/backup/SaveStatus.tsx";
import { Icon } from "../../../ui/Icon.tsx";
import { CellList } from "./CellList.tsx";
import { DownloadButton } from "./DownloadButton.tsx";
import type { OpenNotebook } from "./open-notebook.ts";
import { FilesDialog } from "./FilesDialog.tsx";
import { shareNotebook } from "./share-notebook.ts";

interface Props {
  opened: OpenNotebook;
  isFromLink: boolean;
  listButton: ComponentChildren;
}

export function NotebookView({ opened, isFromLink, listButton }: Props): JSX.Element {
  const [showsFiles, setShowsFiles] = useState(false);
  const { title } = opened.notebook.value;
  const { runs } = opened;
  const running = runs.pending.value.length > 0;
  const fileCount = Object.keys(opened.files.value).length;
  useEffect(() => opened.follow(), []);
  useEffect(() => () => runs.stop(), []);

  const unsaved = isFromLink
    ? "Opened from a link. Change it, and it is saved as a new notebook of your own."
    : "Change anything, and this is saved as a notebook of your own.";
  return (
    <>
      <input
        class="notebook-title"
        aria-label="Notebook title"
        placeholder={UNTITLED}
        value={title}
        onInput={(event) => opened.change({ title: event.currentTarget.value })}
      />
      <p class="notebook-state no-print">{opened.isSaved.value ? <SaveStatus /> : unsaved}</p>
      <div class="notebook-actions notebook-bar no-print">
        {listButton}
        <button
          type="button"
          class="button quiet notebook-run-all"
          onClick={() => (running ? runs.stop() : runs.runAll())}
        >
          <Icon name={running ? "stop" : "play"} />
          {running ? "Stop all" : "Run all"}
        </button>
        <button type="button" class="button quiet" onClick={() => setShowsFiles(true)}>
          <Icon name="file" /> Files{fileCount > 0 && ` (${fileCount})`}
        </button>
        <DownloadButton contents={opened.contents} />
        <button type="button" class="button quiet" onClick={() => shareNotebook(opened)}>
          <Icon name="link" /> Share
        </button>
      </div>
      <CellList opened={opened} />
      {showsFiles && <FilesDialog opened={opened} onClose={() => setShowsFiles(false)} />}
    </>
  );
}
