import { isObject, savedAtOf, type RecordKind } from "./record.ts";
import { KEPT, type Kept, type Store } from "./store.ts";
import { parseForeignRecord } from "./work-file.ts";

/** Damaged records, and versions that gave way to another, as in an import. */
export const keptVersions: RecordKind<Kept> = {
  name: KEPT,
  version: 1,
  read: (data) =>
    isObject(data) && typeof data.key === "string" && typeof data.text === "string"
      ? { key: data.key, text: data.text }
      : undefined,
};

export function listKept(store: Store): (Kept & { id: string })[] {
  return store.ids(keptVersions).flatMap((id) => {
    const kept = store.get(keptVersions, id);
    return kept ? { ...kept, id } : [];
  });
}

/** Brings a version back into use. The one that was in use is set aside in its turn. */
export function restoreKept(store: Store, id: string): void {
  const kept = store.get(keptVersions, id);
  const record = parseForeignRecord(kept?.text);
  if (!kept || !record) return;
  const current = store.text(kept.key);
  const safe = current === undefined || store.keep(kept.key, current) !== undefined;
  const savedAt = Math.max(Date.now(), savedAtOf(current) + 1);
  if (store.setText(kept.key, JSON.stringify({ ...record, savedAt }), safe)) {
    store.set(keptVersions, id, undefined);
  }
}
