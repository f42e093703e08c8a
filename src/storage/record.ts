/** One sort of saved work. Its name and the shapes that it has had are promises to students. */
export interface RecordKind<T> {
  /** Lower-case letters and hyphens. */
  name: string;
  /** Raise this when the shape changes, and teach `read` the older ones. */
  version: number;
  /** Checks untrusted data of this or an older version. Gives `undefined` if it is damaged. */
  read(data: unknown, version: number): T | undefined;
  /** For a history, which an import joins to the one here. Of other kinds, the newer is used. */
  combine?(newer: T, older: T): T;
}

/** What is stored under a key, as JSON. */
export interface SavedRecord<T = unknown> {
  version: number;
  /** Milliseconds since 1970. */
  savedAt: number;
  data: T;
}

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function isRecord(value: unknown): value is SavedRecord {
  return (
    isObject(value) &&
    Number.isInteger(value.version) &&
    typeof value.savedAt === "number" &&
    !Number.isNaN(new Date(value.savedAt).getTime()) &&
    "data" in value
  );
}

export function parseRecord(text: string | undefined): SavedRecord | undefined {
  try {
    const value: unknown = JSON.parse(text ?? "");
    return isRecord(value) ? value : undefined;
  } catch {
    return undefined;
  }
}

/** When a record was saved, or 0 if there is none. */
export function savedAtOf(text: string | undefined): number {
  return parseRecord(text)?.savedAt ?? 0;
}

/** A record's data, unless it is damaged or was written by a later edition of the book. */
export function readData<T>(kind: RecordKind<T>, record: SavedRecord | undefined): T | undefined {
  if (!record || record.version > kind.version) return undefined;
  try {
    return kind.read(record.data, record.version);
  } catch {
    return undefined;
  }
}

export function keyOf(kind: { name: string }, id: string): string {
  return `${kind.name}/${id}`;
}

export function isTextList(value: unknown): value is string[] {
  return Array.isArray(value) && value.every((item) => typeof item === "string");
}
