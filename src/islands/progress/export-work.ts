import { collectWork, writeWorkFile } from "../../storage/work-file.ts";
import { download } from "../ui/download.ts";
import { pageStore } from "../ui/page-store.ts";

/** Downloads all of the reader's work, with any that could not be saved. Gives the file's name. */
export function exportWork(): string {
  return downloadWork("stepbook-work");
}

/** As `exportWork`, with the student's name in the file and on it. */
export function handIn(student: string): string {
  const words = student.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  // A file's name is limited in bytes, of which a letter may take four.
  const stem = [...words.join("-")].slice(0, 50).join("");
  return downloadWork(`stepbook-${stem || "work"}`, student);
}

function downloadWork(stem: string, student?: string): string {
  // Swedish dates are written year first, and unlike toISOString they are in local time.
  const name = `${stem}-${new Date().toLocaleDateString("sv")}.json`;
  const work = collectWork(pageStore(), import.meta.env.BASE_URL);
  download(name, writeWorkFile({ ...work, name: student }), "application/json");
  return name;
}
