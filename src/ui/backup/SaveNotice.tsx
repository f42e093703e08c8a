import { render, type JSX } from "preact";
import { useState } from "preact/hooks";
import { link } from "../link.ts";
import type { Trouble } from "../../storage/store.ts";
import { Icon } from "../Icon.tsx";
import { pageStore } from "../page-store.ts";
import { BackupButton } from "./BackupButton.tsx";
import "./save-notice.css";

const told = new Set<Trouble>();
let stack: HTMLElement | undefined;

function newHolder(): HTMLElement {
  stack ??= document.body.appendChild(document.createElement("div"));
  stack.className = "save-notices no-print";
  return stack.appendChild(document.createElement("div"));
}

const askFirst = (event: Event): void => event.preventDefault();

/** Has the browser ask before leaving a page that holds the only copy of some work. */
function guardExit(isOn: boolean): void {
  if (isOn) addEventListener("beforeunload", askFirst);
  else removeEventListener("beforeunload", askFirst);
}

function Dismiss({ onClose }: { onClose: () => void }): JSX.Element {
  return (
    <button type="button" class="button quiet icon-only" aria-label="Dismiss" onClick={onClose}>
      <Icon name="close" />
    </button>
  );
}

/** Explains a reload that the reader did not ask for. */
export function showUpdateNotice(): void {
  const holder = newHolder();
  render(
    <div class="notice save-notice" role="alert">
      <p>
        <strong>The book has been updated,</strong> so this page was reloaded. Your work is kept.
        Press again whatever you last pressed.
      </p>
      <Dismiss onClose={() => holder.remove()} />
    </div>,
    holder,
  );
}

/** Tells the reader once, however many keystrokes meet the same trouble. */
export function showSaveNotice(trouble: Trouble): void {
  // The progress page lists damaged records itself.
  if (told.has(trouble) || (trouble === "damaged" && location.pathname === link("/progress/"))) {
    return;
  }
  told.add(trouble);
  const holder = newHolder();
  const close = (): void => holder.remove();
  render(<SaveNotice trouble={trouble} onClose={close} />, holder);
  if (trouble !== "cannot-save") return;
  guardExit(true);
  // That reload carries unsaved work through.
  addEventListener("stepbook:reloading", () => guardExit(false));
  const stop = pageStore().subscribe(() => {
    guardExit(pageStore().unsaved.size > 0);
    if (pageStore().unsaved.size > 0) return;
    told.delete(trouble);
    stop();
    close();
  });
}

function SaveNotice({ trouble, onClose }: { trouble: Trouble; onClose: () => void }): JSX.Element {
  const [retried, setRetried] = useState(false);
  return (
    <div class="notice warning save-notice" role="alert">
      {trouble === "cannot-save" ? (
        <div>
          <p>
            <strong>Your work {retried && "still "}cannot be saved.</strong> This browser’s storage
            is blocked or full. You can carry on, but export your work before you leave this page.
          </p>
          <BackupButton class="button" onDone={() => guardExit(false)}>
            <Icon name="download" /> Export my work
          </BackupButton>
          <button
            type="button"
            class="button quiet"
            onClick={async () => setRetried(!(await pageStore().retry()))}
          >
            Try again
          </button>
        </div>
      ) : (
        <p>
          <strong>Some saved work could not be read.</strong> It has been kept, and the rest is
          unharmed. <a href={link("/progress/#set-aside")}>See what was kept</a>
        </p>
      )}
      <Dismiss onClose={onClose} />
    </div>
  );
}
