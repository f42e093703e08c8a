import { render, type JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { checkFileSize } from "../../../library/decode-text.ts";
import { passes } from "../../exercise/index.ts";
import { savedAtOf } from "../../../storage/record.ts";
import { readWorkFile } from "../../../storage/work-file.ts";
import { BackupButton } from "../../../ui/backup/BackupButton.tsx";
import { formatMoment } from "../../../ui/words.ts";
import { FileButton } from "../../../ui/FileButton.tsx";
import type { EmbedStore } from "./embed-store.ts";

interface Props {
  id: string;
  store: EmbedStore;
  /** Whether the parent has answered, and so takes scores. */
  isScored?: boolean;
  /** Why the parent's state could not be read. */
  problem?: string;
}

/** Says where an embed's work is, unless its parent keeps it and all is well. */
function EmbedSaveStatus({ id, store, isScored, problem }: Props): JSX.Element {
  const [, redraw] = useState({});
  useLayoutEffect(() => void (store.onChange = () => redraw({})), []);
  const [refusal, setRefusal] = useState("");
  const hasWork = store.keys().length > 0;
  const isForWriting = document.querySelector(".exercise, [data-call-table]") !== null;

  async function open([file]: File[]): Promise<void> {
    try {
      checkFileSize(file.size);
      const work = readWorkFile(new Uint8Array(await file.arrayBuffer()));
      if (work.embed !== id) throw new Error("it is not a backup that was made in this frame");
      store.openBackup(work);
      setRefusal("");
    } catch (error) {
      setRefusal(`Cannot open ${file.name}: ${(error as Error).message}. Nothing was changed.`);
    }
  }

  return (
    <>
      {problem && <p class="notice error">Cannot restore your saved work: {problem}.</p>}
      {refusal && <p class="notice error">{refusal}</p>}
      {store.other.size > 0 && (
        <p class="notice">
          This browser holds another version of this work, from{" "}
          {formatMoment(Math.max(...[...store.other.values()].map(savedAtOf)))}.{" "}
          <span class="embed-actions">
            <button type="button" class="link-button" onClick={() => store.switchToOther()}>
              Switch to it
            </button>
            <button type="button" class="link-button" onClick={() => store.discardOther()}>
              Discard it
            </button>
          </span>
        </p>
      )}
      {isScored && store.hasUnprovenResult && (
        <p class="notice">
          This result comes from an earlier visit in this browser.{" "}
          {store.ids(passes).length > 0 ? "Press Check" : "Finish it again"} to send it as yours.
        </p>
      )}
      {!store.isKeptByParent && (hasWork || isForWriting) && (
        <p>
          {hasWork &&
            (store.isUnsaved
              ? "Your work here is lost when you leave this page. "
              : "Saved in this browser, which may discard it. ")}
          <span class="embed-actions">
            {hasWork && <BackupButton />}
            <FileButton class="link-button" onFiles={open}>
              Open a backup
            </FileButton>
          </span>
        </p>
      )}
    </>
  );
}

export function showSaveStatus(props: Props): void {
  const holder = document.querySelector("#embed-keeping");
  if (holder) render(<EmbedSaveStatus {...props} />, holder);
}
