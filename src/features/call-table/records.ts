import { isObject, isTextList, type RecordKind } from "../../storage/record.ts";

export const DAYS = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"];
export const MAX_ROWS = 20;

/** All of it is text, as typed, so that a leading zero or an entry that is still wrong is kept. */
export interface CallRow {
  number: string;
  counts: string[];
}

function readRow(data: unknown): CallRow | undefined {
  if (!isObject(data) || typeof data.number !== "string") return undefined;
  const { number, counts } = data;
  return isTextList(counts) && counts.length === DAYS.length ? { number, counts } : undefined;
}

/** A lesson's call-record table, by cell id. */
export const callTables: RecordKind<{ rows: CallRow[] }> = {
  name: "call-table",
  version: 1,
  read(data) {
    if (!isObject(data) || !Array.isArray(data.rows)) return undefined;
    const rows = data.rows.flatMap((row) => readRow(row) ?? []);
    return rows.length === data.rows.length && rows.length <= MAX_ROWS ? { rows } : undefined;
  },
};
