import type { JSX } from "preact";
import { useId, useRef, useState } from "preact/hooks";
import { MAX_NAME_LENGTH, tidyName } from "../../marking/names.ts";
import { drafts, passes } from "../../storage/kinds.ts";
import { Dialog } from "../ui/Dialog.tsx";
import { Icon } from "../ui/Icon.tsx";
import { pageStore } from "../ui/page-store.ts";
import { showDialog } from "../ui/show-dialog.ts";
import { handIn } from "./export-work.ts";
import "./hand-in.css";

function describeAnswers(): string {
  const passed = pageStore().ids(passes);
  const answers = new Set([...passed, ...pageStore().ids(drafts)]).size;
  if (answers === 0) return "You have not answered an exercise here yet, so it will earn no marks.";
  const exercises = answers === 1 ? "1 exercise" : `${answers} exercises`;
  return `It has your code for ${exercises}, of which you have passed ${passed.length}.`;
}

/** Asks for a name, and downloads the student's work with that name in it. */
function HandIn({ onClose }: { onClose: () => void }): JSX.Element {
  const [file, setFile] = useState<string>();
  const [isNameless, setNameless] = useState(false);
  const field = useRef<HTMLInputElement>(null);
  const id = useId();

  function submit(event: Event): void {
    event.preventDefault();
    const name = tidyName(field.current?.value ?? "");
    setNameless(!name);
    setFile(name ? handIn(name) : undefined);
    if (!name) field.current?.focus();
  }

  return (
    <Dialog title="Hand in your work" onClose={onClose}>
      <form class="hand-in" onSubmit={submit}>
        <p>This downloads one file with all the work saved here. {describeAnswers()}</p>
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
          {file && (
            <p class="notice success">
              Downloaded as {file}. Nothing has been sent: give that file to your instructor.
            </p>
          )}
        </div>
        <div class="dialog-actions">
          <button type="button" class="button" onClick={onClose}>
            {file ? "Close" : "Cancel"}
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
