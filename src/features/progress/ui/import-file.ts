import { courseName } from "../../../machine/site-base.ts";
import { checkFileSize } from "../../../library/decode-text.ts";
import { countByKind } from "../rules/catalogue.ts";
import { mergeWork, type MergeReport } from "../rules/merge.ts";
import type { Store } from "../../../storage/store.ts";
import { readWorkFile, type Work } from "../../../storage/work-file.ts";
import { formatList } from "../../../ui/words.ts";

export interface Message {
  tone: "success" | "warning" | "error";
  text: string;
  details?: string[];
}

const OUTCOMES: [keyof MergeReport, string][] = [
  ["added", "Added"],
  ["updated", "Newer in the file, so yours from here is set aside"],
  ["older", "Newer here, so the file’s is set aside"],
  ["combined", "Joined with what was here"],
  ["damaged", "Unreadable, and set aside"],
  ["same", "Already here"],
];

export function importFile(store: Store, file: File): Promise<Message> {
  return importWork(store, file.name, async () => {
    checkFileSize(file.size);
    return readWorkFile(new Uint8Array(await file.arrayBuffer()));
  });
}

/** Merges work into the store, and says what happened to everything in it. */
export async function importWork(
  store: Store,
  name: string,
  read: () => Promise<Work>,
): Promise<Message> {
  try {
    const work = await read();
    if (!(await store.load())) throw new Error("the work here could not be read. Reload the page");
    const report = mergeWork(store, work);
    const details = OUTCOMES.flatMap(([outcome, label]) =>
      report[outcome].length > 0 ? `${label}: ${formatList(countByKind(report[outcome]))}.` : [],
    );
    if (details.length === 0) return { tone: "warning", text: `${name} holds no work.` };
    if (work.course && work.course !== courseName()) {
      details.push(`It comes from a course at another address, ${work.course}`);
    }
    const unsaved = !(await store.finishWrites());
    if (unsaved) details.push("The browser could not save all of it, so keep the file.");
    const tone = unsaved || report.damaged.length > 0 ? "warning" : "success";
    return { tone, text: `Imported ${name}.`, details };
  } catch (error) {
    const cause = error instanceof Error ? error.message : String(error);
    return { tone: "error", text: `Cannot import ${name}: ${cause}. Nothing was changed.` };
  }
}
