import { useEffect, useState } from "preact/hooks";
import { courseName } from "../../../../machine/site-base.ts";
import { browserBacking } from "../../../../storage/backing.ts";
import type { Assignment } from "../../../assignment/index.ts";
import { noChanges, readChanges, writeChanges, type Changes } from "../../rules/class/changes.ts";
import { causeOf } from "../../rules/files/input-file.ts";

/** Apart from the reader's own work, so that Export and Hand in never carry a student's name. */
const backing = browserBacking(`${courseName()}#marking`);
const listeners = new Set<() => void>();
backing.watch?.(() => listeners.forEach((listener) => listener()));

export type Edit = (change: (changes: Changes) => Changes) => void;

export interface Saved {
  changes: Changes;
  /** What the browser has, if that cannot be read. It is not written over. */
  unreadable?: { text: string; cause: string };
  isUnsaved?: boolean;
}

function load(assignment: Assignment): Saved {
  const text = backing.get(assignment.id) ?? "";
  try {
    return { changes: readChanges(text, assignment) };
  } catch (error) {
    return { changes: noChanges(), unreadable: { text, cause: causeOf(error) } };
  }
}

/** The instructor's changes to one assignment's marks, as this browser keeps them. */
export function useChanges(assignment: Assignment): Saved & { edit: Edit; forget: () => void } {
  const [saved, setSaved] = useState(() => load(assignment));
  useEffect(() => {
    const reload = (): void => setSaved((old) => (old.isUnsaved ? old : load(assignment)));
    listeners.add(reload);
    return () => void listeners.delete(reload);
  }, []);

  const edit: Edit = (change) =>
    setSaved((old) => {
      // Another tab may have saved since this one last heard.
      const latest = old.isUnsaved ? old : load(assignment);
      const changes = change(latest.changes);
      if (latest.unreadable) return { ...latest, changes, isUnsaved: true };
      try {
        void backing.set(assignment.id, writeChanges(changes, assignment));
        return { changes };
      } catch {
        return { changes, isUnsaved: true };
      }
    });

  function forget(): void {
    if (backing.get(assignment.id) !== undefined) void backing.set(assignment.id, undefined);
    setSaved({ changes: noChanges() });
  }
  return { ...saved, edit, forget };
}
