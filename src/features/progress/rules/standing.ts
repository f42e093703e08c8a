import { drafts, passes, workIdsOf } from "../../exercise/index.ts";
import { practiceResults } from "../../practice/index.ts";
import type { LanguageName } from "../../../machine/request.ts";
import { keyOf, parseRecord, readData, type RecordKind } from "../../../storage/record.ts";
import type { Store } from "../../../storage/store.ts";

/** Something in a lesson that counts towards progress. */
export interface Task {
  kind: "exercise" | "practice";
  /** The id under which its work is saved. */
  id: string;
  /** The one language whose readers have it, if they do not all. */
  only?: LanguageName;
}

export const tasksFor = <T extends Task>(tasks: T[], language: LanguageName): T[] =>
  tasks.filter(({ only = language }) => only === language);

export interface Standing {
  status: "done" | "started" | "new";
  /** When it was done, or last worked on. */
  at?: number;
}

export function standingOf(store: Store, { kind, id }: Task): Standing {
  // Every page asks this, so damage is left for the task's own page to report.
  const savedAt = (of: RecordKind<unknown>): number | undefined => {
    const times = (kind === "exercise" ? workIdsOf(id) : [id]).flatMap((each) => {
      const record = parseRecord(store.text(keyOf(of, each)));
      return record && readData(of, record) ? record.savedAt : [];
    });
    return times.length > 0 ? Math.max(...times) : undefined;
  };
  const done = savedAt(kind === "exercise" ? passes : practiceResults);
  if (done !== undefined) return { status: "done", at: done };
  const started = kind === "exercise" ? savedAt(drafts) : undefined;
  return started === undefined ? { status: "new" } : { status: "started", at: started };
}

/** Where to go on: the task last worked on or, if that is done, the next that is not. */
export function nextTask<T extends Standing>(tasks: T[]): T | undefined {
  const times = tasks.map(({ at }) => at ?? 0);
  const latest = times.indexOf(Math.max(...times));
  return [...tasks.slice(latest), ...tasks].find(({ status }) => status !== "done");
}
