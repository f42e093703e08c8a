import type { JSX } from "preact";
import { useId, useRef, useState } from "preact/hooks";
import { MAX_NAME_LENGTH, tidyName } from "../rules/names.ts";
import { drafts, passes } from "../../exercise/index.ts";
import { splitWorkId } from "../../../storage/code.ts";
import type { Store } from "../../../storage/store.ts";
import { Dialog } from "../../../ui/Dialog.tsx";
import { Icon } from "../../../ui/Icon.tsx";
import { showDialog } from "../../../ui/show-dialog.ts";
import { useStore } from "../../../ui/use-store.ts";
import { handIn, type Exported } from "../../../ui/backup/export-work.ts";
import "./hand-in.css";

function describeAnswers(store: Store): string {
  const count = (saved: string[]): number =>
    new Set(saved.map((each) => splitWorkId(each).id)).size;
  const passed = store.ids(passes);
  const answers = count([...passed, ...store.ids(drafts)]);
  if (answers === 0) return "You have not answered an exercise here yet, so it will earn no marks.";
  const exercises = answers === 1 ? "1 exercise" : `${answers} exercises`;
  return `It has your code for ${exercises}, of which you have passed ${count(passed)}.`;
}

/** Asks for a name, and downloads the student's work with that name in it. */
function HandIn({ onClose }: { onClose: () => void }): JSX.Element {
  const store = useStore();
  const [exported, setExported] = useState<Exported>();
  const [isNameless, setNameless] = useState(false);
  const field = useRef<HTMLInputElement>(null);
  const id = useId();

  async function submit(event: Event): Promise<void> {
    event.preventDefault();
    const name = tidyName(field.current?.value ?? "");
    setNameless(!name);
    if (!name) field.current?.focus();
    setExported(name ? await handIn(name) : undefined);
  }

  return (
    <Dialog title="Hand in your work" onClose={onClose}>
      <form class="hand-in" onSubmit={submit}>
        <p>This downloads one file with all your work here. {store && describeAnswers(store)}</p>
        <label class="label" for={id}>
          Your name, as your instructor knows it
        </label>
        <input
          ref={field}
          id={id}
          class="field"
          autocomplete="name"
          maxLength={MAX_NAME_LENGTH}
          aria-invalid={isNameless}
          aria-describedby={`${id}-status`}
        />
        <div id={`${id}-status`} role="status">
          {isNameless && <p class="notice error">Type your name first.</p>}
          {exported && (
            <p class={exported.caveat ? "notice warning" : "notice success"}>
              Downloaded as {exported.file}. {exported.caveat} Nothing has been sent: give that file
              to your instructor.
            </p>
          )}
        </div>
        <div class="dialog-actions">
          <button type="button" class="button" onClick={onClose}>
            {exported ? "Close" : "Cancel"}
          </button>
          <button class="button primary">
            <Icon name="download" /> Download
          </button>
        </div>
      </form>
    </Dialog>
  );
}

export function showHandIn(): void {
  showDialog((close) => <HandIn onClose={close} />);
}
