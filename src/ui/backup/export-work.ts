import { collectWork, writeWorkFileToFit } from "../../storage/work-file.ts";
import { download } from "../download.ts";
import { pageStore } from "../page-store.ts";

export interface Exported {
  file: string;
  /** What the file lacks, in sentences. */
  caveat: string;
}

const UNREAD = "Some of your work could not be read from this browser just now.";

/** Downloads all of the reader's work, with any that could not be saved. */
export function exportWork(): Promise<Exported> {
  return downloadWork("stepbook-work");
}

/** As `exportWork`, with the student's name in the file and on it. */
export function handIn(student: string): Promise<Exported> {
  const words = student.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  // A file's name is limited in bytes, of which a letter may take four.
  const stem = [...words.join("-")].slice(0, 50).join("");
  return downloadWork(`stepbook-${stem || "work"}`, student);
}

async function downloadWork(stem: string, student?: string): Promise<Exported> {
  // Swedish dates are written year first, and unlike toISOString they are in local time.
  const file = `${stem}-${new Date().toLocaleDateString("sv")}.json`;
  const isWhole = await pageStore().load();
  const work = collectWork(pageStore(), import.meta.env.BASE_URL);
  const { embed } = document.body.dataset;
  const { text, leftOut } = writeWorkFileToFit({ ...work, name: student, embed });
  download(file, text, "application/json");
  const caveats = [
    !isWhole && `${UNREAD} Reload the page and download it again.`,
    leftOut.length > 0 &&
      `A file can hold 20 MB, so this one leaves out the largest of your word lists, notebooks and attached files: ${leftOut.length} in all.`,
  ];
  return { file, caveat: caveats.filter(Boolean).join(" ") };
}
