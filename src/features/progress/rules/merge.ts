import { isReadable, splitKey } from "./catalogue.ts";
import { keptVersions, listKept } from "../../../storage/kept.ts";
import { keyOf, parseRecord, readData, type SavedRecord } from "../../../storage/record.ts";
import type { Store } from "../../../storage/store.ts";
import { type Work } from "../../../storage/work-file.ts";
import { fingerprint } from "../../../storage/fingerprint.ts";

/** The keys of the incoming records, by what became of them. */
export interface MergeReport {
  added: string[];
  /** Newer than the version here, which was set aside. */
  updated: string[];
  /** Older than the version here, and so set aside. */
  older: string[];
  /** A history, joined to the one here. */
  combined: string[];
  same: string[];
  /** Unreadable, and set aside. */
  damaged: string[];
}

/** The text of one record that holds both, if they are of a kind that can be joined. */
function combined(key: string, here: SavedRecord, there: SavedRecord): string | undefined {
  const kind = splitKey(key).listed?.kind;
  if (!kind?.combine) return undefined;
  const byAge = here.savedAt >= there.savedAt ? [here, there] : [there, here];
  const [newer, older] = byAge.map((record) => readData(kind, record));
  if (newer === undefined || older === undefined) return undefined;
  const data = kind.combine(newer, older);
  return JSON.stringify({ version: kind.version, savedAt: byAge[0].savedAt, data });
}

/** Adds work to a store. Where two versions cannot be joined, the older is set aside. */
export function mergeWork(store: Store, work: Work): MergeReport {
  const report: MergeReport = {
    added: [],
    updated: [],
    older: [],
    combined: [],
    same: [],
    damaged: [],
  };
  const aside = new Set(listKept(store).map(({ key, text }) => fingerprint(key, text)));

  // Importing one file twice must not set the same version aside twice.
  function setAside(key: string, text: string): boolean {
    const print = fingerprint(key, text);
    if (aside.has(print)) return store.unsaved.size === 0;
    aside.add(print);
    return store.keep(key, text) !== undefined;
  }

  function merge(key: string, record: SavedRecord): keyof MergeReport {
    const incoming = JSON.stringify(record);
    if (!isReadable(key, record)) {
      setAside(key, incoming);
      return "damaged";
    }
    const kept = key.startsWith(keyOf(keptVersions, "")) && readData(keptVersions, record);
    if (kept) {
      const known = aside.has(fingerprint(kept.key, kept.text));
      setAside(kept.key, kept.text);
      return known ? "same" : "added";
    }
    const text = store.text(key);
    if (text === undefined) {
      store.setText(key, incoming);
      return "added";
    }
    if (fingerprint(key, text) === fingerprint(key, incoming)) return "same";
    const local = parseRecord(text);
    const joined = local && combined(key, local, record);
    if (joined) {
      if (fingerprint(key, text) === fingerprint(key, joined)) return "same";
      store.setText(key, joined);
      return "combined";
    }
    if (local && isReadable(key, local) && local.savedAt >= record.savedAt) {
      setAside(key, incoming);
      return "older";
    }
    store.setText(key, incoming, setAside(key, text));
    return "updated";
  }

  for (const [key, record] of work.records) report[merge(key, record)].push(key);
  for (const [key, text] of work.damaged) {
    setAside(key, text);
    report.damaged.push(key);
  }
  return report;
}
