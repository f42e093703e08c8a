import { courseName } from "../../machine/site-base.ts";
import type { Store } from "../../storage/store.ts";
import { collectWork, writeWorkFileToFit } from "../../storage/work-file.ts";
import { download } from "../download.ts";

export interface Exported {
  file: string;
  /** What the file lacks, in sentences. */
  caveat: string;
}

const UNREAD = "Some of your work could not be read from this browser just now.";

/** Downloads all the work in a store, with any that could not be saved. */
export async function downloadWork(
  store: Store,
  stem = "stepbook-work",
  student?: string,
): Promise<Exported> {
  // Swedish dates are written year first, and unlike toISOString they are in local time.
  const file = `${stem}-${new Date().toLocaleDateString("sv")}.json`;
  const isWhole = await store.load();
  const work = collectWork(store, courseName());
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
