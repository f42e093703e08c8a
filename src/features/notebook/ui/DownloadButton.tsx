import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { writeNotebookFile } from "../rules/notebook-file.ts";
import { cellName, type NotebookWithFiles } from "../rules/notebook.ts";
import { Dialog } from "../../../ui/Dialog.tsx";
import { download } from "../../../ui/download.ts";
import { Icon } from "../../../ui/Icon.tsx";

/** C++ is handed in as its own files, so those are offered as well as the whole notebook. */
export function DownloadButton({ contents }: { contents: NotebookWithFiles }): JSX.Element {
  const [isChoosing, setChoosing] = useState(false);
  const { title, cells, language } = contents.notebook;
  const stem =
    title
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu)
      ?.join("-") ?? "notebook";
  const sources = cells.flatMap(({ sources = [] }, index) =>
    sources.map((source) => ({ ...source, cell: cellName(index) })),
  );
  const isOneFile = cells.length === 1 && sources.length === 1;
  const whole = (extension: string): void =>
    download(`${stem}.${extension}`, writeNotebookFile(contents));

  function onClick(): void {
    if (!language) whole("ts");
    else if (isOneFile) download(sources[0].name, sources[0].text);
    else setChoosing(true);
  }

  return (
    <>
      <button type="button" class="button quiet" onClick={onClick}>
        <Icon name="download" /> Download
      </button>
      {isChoosing && (
        <Dialog title="Download" onClose={() => setChoosing(false)}>
          <ul class="notebook-list">
            {sources.map(({ name, text, cell }) => (
              <li key={`${cell} ${name}`}>
                <button type="button" class="menu-item" onClick={() => download(name, text)}>
                  <code>{name}</code> <small>{cell}</small>
                </button>
              </li>
            ))}
            <li>
              <button type="button" class="menu-item" onClick={() => whole("notebook.txt")}>
                <span>The whole notebook</span> <small>To open here again</small>
              </button>
            </li>
          </ul>
          <div class="dialog-actions">
            <button type="button" class="button" onClick={() => setChoosing(false)}>
              Close
            </button>
          </div>
        </Dialog>
      )}
    </>
  );
}
