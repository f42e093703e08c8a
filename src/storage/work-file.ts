import { decodeText } from "../library/decode-text.ts";
import { isObject, isRecord, parseRecord, type SavedRecord } from "./record.ts";
import type { Store } from "./store.ts";

const FORMAT = "stepbook-work";
const VERSION = 1;

/** Everything that a student has saved in one course. */
export interface Work {
  /** The base path of the course that it came from. */
  course: string;
  /** The student's, in a file that was handed in. */
  name?: string;
  /** Of a file that was read: when it was written, by the student's own clock. */
  exportedAt?: Date;
  records: Map<string, SavedRecord>;
  /** The text of whatever was not a well-formed record, by key. */
  damaged: Map<string, string>;
}

export function collectWork(store: Store, course: string): Work {
  const work: Work = { course, records: new Map(), damaged: new Map() };
  for (const key of store.keys()) {
    const text = store.text(key) ?? "";
    const record = parseRecord(text);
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
    course: work.course,
    exportedAt: now.toISOString(),
    records: Object.fromEntries(work.records),
    damaged: Object.fromEntries(work.damaged),
  };
  // Plain ASCII survives whatever encoding a mail program or an editor gives the file.
  const escape = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return `${JSON.stringify(file, undefined, 2).replace(/[^\n -~]/g, escape)}\n`;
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
  try {
    return JSON.parse(text.trim());
  } catch (cause) {
    const message = text.includes(FORMAT)
      ? "it is cut off or damaged. Export it again if you can"
      : NOT_AN_EXPORT;
    throw new Error(message, { cause });
  }
}
