import { mergeWork } from "./merge.ts";
import type { Store } from "../../../storage/store.ts";
import { collectWork, readWorkFile, writeWorkFile } from "../../../storage/work-file.ts";

const UNDO = "undo/reset";

/** Removes all of a course's work, leaving a copy in `bin` for `undoReset`. */
export async function resetWork(store: Store, bin: Store): Promise<void> {
  // A second reset must not cost the work that the first removed.
  await undoReset(store, bin);
  bin.setText(UNDO, writeWorkFile(collectWork(store, "")));
  for (const key of store.keys()) store.setText(key, undefined);
  await store.finishWrites();
}

export function canUndoReset(bin: Store): boolean {
  return bin.text(UNDO) !== undefined;
}

/** Merges rather than restores, so that work done since the reset is kept too. */
export async function undoReset(store: Store, bin: Store): Promise<void> {
  await store.load();
  const text = bin.text(UNDO);
  if (text === undefined) return;
  mergeWork(store, readWorkFile(text));
  // Until the work is saved again, this may be the only copy that outlasts the page.
  if (await store.finishWrites()) bin.setText(UNDO, undefined);
}
