import { pageStore } from "../page-store.ts";
import { downloadWork, type Exported } from "./download-work.ts";

export type { Exported };

/** Downloads all of the reader's work, with any that could not be saved. */
export function exportWork(): Promise<Exported> {
  return downloadWork(pageStore());
}

/** As `exportWork`, with the student's name in the file and on it. */
export function handIn(student: string): Promise<Exported> {
  const words = student.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  // A file's name is limited in bytes, of which a letter may take four.
  const stem = [...words.join("-")].slice(0, 50).join("");
  return downloadWork(pageStore(), `stepbook-${stem || "work"}`, student);
}
