import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Dialog } from "../../../../ui/Dialog.tsx";
import { download } from "../../../../ui/download.ts";
import type { Assignment } from "../../../assignment/index.ts";
import { changesFileOf, writeChanges } from "../../rules/class/changes.ts";
import { count } from "../MarkingStatus.tsx";
import type { Saved } from "./use-changes.ts";

interface Props extends Saved {
  assignment: Assignment;
  forget: () => void;
}

/** Says where the instructor's changes are kept, and lets them be taken elsewhere or cleared. */
export function SavedChanges(props: Props): JSX.Element | null {
  const { assignment, changes, unreadable, isUnsaved, forget } = props;
  const [isAsking, setAsking] = useState(false);
  const { students, owners, column, daysLate } = changes;
  const isEmpty = students.size + owners.size === 0 && (column ?? daysLate) === undefined;
  if (isEmpty && !unreadable) return null;
  const name = changesFileOf(assignment);
  const save = (text: string): void => download(name, text, "application/yaml");
  const whose = students.size > 0 ? `changes for ${count(students.size, "student")}` : "choices";
  return (
    <section class="no-print">
      <h2>Your changes</h2>
      {unreadable && (
        <p class="notice warning" role="alert">
          This browser has changes that cannot be read: {unreadable.cause}.{" "}
          <button type="button" class="link-button" onClick={() => save(unreadable.text)}>
            Download those
          </button>
          , fix the file, press Forget, and drop it here.
        </p>
      )}
      {isUnsaved && (
        <p class="notice warning" role="alert">
          Your latest changes are not saved. Download them before you leave this page.
        </p>
      )}
      <div class="marks-ask">
        <p>
          {!isUnsaved &&
            !isEmpty &&
            `This browser keeps your ${whose}, and applies them whenever you mark ${assignment.title}. `}
          The command line, or another browser, reads them from {name}.
        </p>
        <button
          type="button"
          class="button"
          onClick={() => save(writeChanges(changes, assignment))}
        >
          Download changes
        </button>
        <button type="button" class="button quiet" onClick={() => setAsking(true)}>
          Forget
        </button>
      </div>
      {isAsking && (
        <Dialog title="Forget your changes?" onClose={() => setAsking(false)}>
          <p>
            Every mark that you changed in {assignment.title}, and every comment, will be deleted.
          </p>
          <div class="dialog-actions">
            <button type="button" class="button" onClick={() => setAsking(false)}>
              Keep them
            </button>
            <button
              type="button"
              class="button danger"
              onClick={() => (setAsking(false), forget())}
            >
              Forget them
            </button>
          </div>
        </Dialog>
      )}
    </section>
  );
}
