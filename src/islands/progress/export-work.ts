import { collectWork, writeWorkFile } from "../../storage/work-file.ts";
import { download } from "../ui/download.ts";
import { pageStore } from "../ui/page-store.ts";

/** Downloads all of the reader's work, with any that could not be saved. Gives the file's name. */
export function exportWork(): string {
  // Swedish dates are written year first, and unlike toISOString they are in local time.
  const name = `stepbook-work-${new Date().toLocaleDateString("sv")}.json`;
  const work = collectWork(pageStore(), import.meta.env.BASE_URL);
  download(name, writeWorkFile(work), "application/json");
  return name;
}
