import { decodeText, MAX_FILE_BYTES } from "../library/decode-text.ts";
import { isLargeKind } from "./places.ts";
import { nestsDeeperThan } from "./nesting.ts";
import { isObject, isRecord, parseRecord, type SavedRecord } from "./record.ts";
import type { Store } from "./store.ts";

const FORMAT = "stepbook-work";
const VERSION = 1;
/** The book's own records go a few levels deep. */
const MAX_DEPTH = 32;

/** Everything that a student has saved in one course. */
export interface Work {
  /** The base path of the course that it came from. */
  course: string;
  /** The student's, in a file that was handed in. */
  name?: string;
  /** The id of the embed in which it was done, if any. */
  embed?: string;
  /** Of a file that was read: when it was written, by the student's own clock. */
  exportedAt?: Date;
  records: Map<string, SavedRecord>;
  /** The text of whatever was not a well-formed record, by key. */
  damaged: Map<string, string>;
}

/** As `parseRecord`, for text that may have come in a file. One too deep for a file is damaged. */
export function parseForeignRecord(text = ""): SavedRecord | undefined {
  return nestsDeeperThan(MAX_DEPTH - 2, text) ? undefined : parseRecord(text);
}

export function collectWork(store: Store, course: string): Work {
  const work: Work = { course, records: new Map(), damaged: new Map() };
  for (const key of store.keys()) {
    const text = store.text(key) ?? "";
    const record = parseForeignRecord(text);
    if (record) work.records.set(key, record);
    else work.damaged.set(key, text);
  }
  return work;
}

export function writeWorkFile(work: Work, now = new Date()): string {
  const file = {
    format: FORMAT,
    version: VERSION,
    name: work.name,
    embed: work.embed,
    course: work.course,
    exportedAt: now.toISOString(),
    records: Object.fromEntries(work.records),
    damaged: Object.fromEntries(work.damaged),
  };
  // Plain ASCII survives whatever encoding a mail program or an editor gives the file.
  const escape = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return `${JSON.stringify(file, undefined, 2).replace(/[^\n -~]/g, escape)}\n`;
}

/** A file that can be read again: if need be, the largest lists and attachments are left out. */
export function writeWorkFileToFit(work: Work): { text: string; leftOut: string[] } {
  const records = new Map(work.records);
  const leftOut: string[] = [];
  const largestLast = [...records]
    .filter(([key]) => isLargeKind(key))
    .map(([key, record]) => ({ key, size: JSON.stringify(record).length }))
    .sort((a, b) => a.size - b.size);
  for (;;) {
    const text = writeWorkFile({ ...work, records });
    const largest = largestLast.pop();
    if (text.length <= MAX_FILE_BYTES || !largest) return { text, leftOut };
    records.delete(largest.key);
    leftOut.push(largest.key);
  }
}

/** Throws an Error whose message finishes the sentence "Cannot import NAME: ...". */
export function readWorkFile(contents: Uint8Array | string): Work {
  const file = parse(typeof contents === "string" ? contents : decodeText(contents));
  if (!isObject(file) || file.format !== FORMAT) throw new Error(NOT_AN_EXPORT);
  if (typeof file.version === "number" && file.version > VERSION) {
    throw new Error("it comes from a later edition of this book. Reload the page and try again");
  }
  if (file.version !== VERSION) throw new Error("it is damaged: its format version is not valid");
  if (!isObject(file.records)) throw new Error("it is damaged: its records are missing");

  const course = typeof file.course === "string" ? file.course : "";
  const work: Work = { course, records: new Map(), damaged: new Map() };
  if (typeof file.name === "string") work.name = file.name;
  if (typeof file.embed === "string") work.embed = file.embed;
  const exportedAt = new Date(typeof file.exportedAt === "string" ? file.exportedAt : NaN);
  if (!Number.isNaN(exportedAt.getTime())) work.exportedAt = exportedAt;
  for (const [key, text] of Object.entries(isObject(file.damaged) ? file.damaged : {})) {
    work.damaged.set(key, typeof text === "string" ? text : JSON.stringify(text));
  }
  for (const [key, record] of Object.entries(file.records)) {
    if (isRecord(record) && /^[a-z-]+\/./.test(key)) work.records.set(key, record);
    else work.damaged.set(key, JSON.stringify(record));
  }
  return work;
}

const NOT_AN_EXPORT = "it is not a file of saved work. Choose one made with Export or Hand in";

function parse(text: string): unknown {
  if (text.trim() === "") throw new Error("it is empty");
  if (nestsDeeperThan(MAX_DEPTH, text)) {
    const isJson = /^\s*[[{]/.test(text);
    throw new Error(isJson ? `it is nested more than ${MAX_DEPTH} levels deep` : NOT_AN_EXPORT);
  }
  try {
    return JSON.parse(text.trim());
  } catch (cause) {
    const message = text.includes(FORMAT)
      ? "it is cut off or damaged. Export it again if you can"
      : NOT_AN_EXPORT;
    throw new Error(message, { cause });
  }
}
