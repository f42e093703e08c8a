import { render, type JSX } from "preact";
import { useState } from "preact/hooks";
import { link } from "../link.ts";
import type { Store, Trouble } from "../../storage/store.ts";
import { Icon } from "../Icon.tsx";
import { downloadWork } from "./download-work.ts";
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
export function showSaveNotice(store: Store, trouble: Trouble): void {
  // The progress page lists damaged records itself.
  if (told.has(trouble) || (trouble === "damaged" && location.pathname === link("/progress/"))) {
    return;
  }
  told.add(trouble);
  const holder = newHolder();
  const close = (): void => holder.remove();
  render(<SaveNotice store={store} trouble={trouble} onClose={close} />, holder);
  if (trouble !== "cannot-save") return;
  guardExit(true);
  // That reload carries unsaved work through.
  addEventListener("stepbook:reloading", () => guardExit(false));
  const stop = store.subscribe(() => {
    guardExit(store.unsaved.size > 0);
    if (store.unsaved.size > 0) return;
    told.delete(trouble);
    stop();
    close();
  });
}

interface Props {
  store: Store;
  trouble: Trouble;
  onClose: () => void;
}

function SaveNotice({ store, trouble, onClose }: Props): JSX.Element {
  const [retried, setRetried] = useState(false);
  const [caveat, setCaveat] = useState("");

  async function exportWork(): Promise<void> {
    setCaveat((await downloadWork(store)).caveat);
    guardExit(false);
  }

  return (
    <div class="notice warning save-notice" role="alert">
      {trouble === "cannot-save" ? (
        <div>
          <p>
            <strong>Your work {retried && "still "}cannot be saved.</strong> This browser’s storage
            is blocked or full. You can carry on, but export your work before you leave this page.
          </p>
          <button type="button" class="button" onClick={exportWork}>
            <Icon name="download" /> Export my work
          </button>
          <span role="status">{caveat && ` ${caveat}`}</span>
          <button
            type="button"
            class="button quiet"
            onClick={async () => setRetried(!(await store.retry()))}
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
