import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { courseName } from "../../../machine/site-base.ts";
import { browserBacking } from "../../../storage/backing.ts";
import { countByKind } from "../rules/catalogue.ts";
import { canUndoReset, resetWork, undoReset } from "../rules/reset.ts";
import { Store } from "../../../storage/store.ts";
import { Dialog } from "../../../ui/Dialog.tsx";
import { FileButton } from "../../../ui/FileButton.tsx";
import { Icon } from "../../../ui/Icon.tsx";
import { useStore } from "../../../ui/use-store.ts";
import { BackupButton } from "../../../ui/backup/BackupButton.tsx";
import { exportWork } from "../../../ui/backup/export-work.ts";
import { showHandIn } from "../../marking/ui/index.ts";
import { importFile, type Message } from "./import-file.ts";
import { ImportMessage } from "./ImportMessage.tsx";
import { Safety } from "./Safety.tsx";
import { formatList } from "../../../ui/words.ts";

/** Export, import and reset. */
export function YourWork(): JSX.Element {
  const store = useStore();
  const [message, setMessage] = useState<Message>();
  const [confirming, setConfirming] = useState(false);
  // The tab's own storage: a reset frees all the room, and leaves nothing on a shared computer.
  const bin = useMemo(
    () => store && new Store(browserBacking(courseName(), () => sessionStorage)),
    [store],
  );
  const holdings = formatList(countByKind(store?.keys() ?? []));

  async function reset(): Promise<void> {
    if (store && bin) await resetWork(store, bin);
    setConfirming(false);
    setMessage(undefined);
  }

  async function undo(): Promise<void> {
    if (store && bin) await undoReset(store, bin);
    setMessage({ tone: "success", text: "Your work is back." });
  }

  async function exportAll(): Promise<void> {
    const { file, caveat } = await exportWork();
    setMessage({ tone: caveat ? "warning" : "success", text: `Exported as ${file}. ${caveat}` });
  }

  return (
    <section class="progress-work" id="your-work">
      <h2>Your work</h2>
      <p>
        It is in this browser and nowhere else. Export it to keep a copy or to take it to another
        computer. Importing adds to what is here and loses nothing. Hand in makes a copy with your
        name on it, for your instructor.
      </p>
      <p class="progress-holdings">
        {holdings ? `You have ${holdings}.` : "Nothing is saved yet."}
      </p>
      {holdings && <Safety />}
      <div class="progress-actions">
        <button type="button" class="button primary" onClick={showHandIn}>
          Hand in
        </button>
        <button type="button" class="button" onClick={exportAll}>
          <Icon name="download" /> Export
        </button>
        <FileButton onFiles={async ([file]) => store && setMessage(await importFile(store, file))}>
          <Icon name="upload" /> Import
        </FileButton>
        <button
          type="button"
          class="button quiet"
          aria-disabled={!holdings}
          onClick={() => setConfirming(holdings !== "")}
        >
          <Icon name="trash" /> Reset…
        </button>
      </div>
      <div class="progress-messages" role="status">
        {message && <ImportMessage message={message} />}
        {bin && canUndoReset(bin) && (
          <p class="notice progress-undo">
            Your work was reset. You can have it back until you{" "}
            {bin.unsaved.size > 0 ? "leave this page" : "close this tab"}.
            <button type="button" class="button" onClick={undo}>
              Undo reset
            </button>
          </p>
        )}
      </div>
      {confirming && (
        <Dialog title="Reset all your work?" onClose={() => setConfirming(false)}>
          <p>This removes {holdings} from this browser. You can undo it from this page.</p>
          <div class="dialog-actions">
            <button type="button" class="button" onClick={() => setConfirming(false)}>
              Cancel
            </button>
            <BackupButton class="button">Export first</BackupButton>
            <button type="button" class="button danger" onClick={reset}>
              Reset everything
            </button>
          </div>
        </Dialog>
      )}
    </section>
  );
}
