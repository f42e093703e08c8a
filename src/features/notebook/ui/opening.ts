import { emptyNotebook, newId, type NotebookWithFiles } from "../rules/notebook.ts";
import { readNotebookFile } from "../rules/notebook-file.ts";
import { takeCrashMark } from "../../../machine/cpp/delivery/crash-mark.ts";
import type { LanguageName } from "../../../machine/request.ts";
import { isShareFragment } from "../../../storage/share-link.ts";
import { readShareLink } from "../rules/shared.ts";
import type { SharedRun } from "../../../storage/shared-run.ts";
import { readerLanguage } from "../../../ui/language.ts";
import { pageStore } from "../../../ui/page-store.ts";
import { OpenNotebook } from "./open-notebook.ts";
import { listNotebooks, loadNotebook } from "./saved-notebooks.ts";
import { notebookFromRun } from "../rules/from-run.ts";

/** What the playground shows. */
export type Opening =
  { opened: OpenNotebook; isFromLink?: true; error?: string } | { run: SharedRun };

/** The fragment by which a tab comes back to its own notebook after a reload. */
export const OWN_PREFIX = "#notebook-";

export function openUnsaved(contents: NotebookWithFiles): OpenNotebook {
  return new OpenNotebook(newId(), contents, false);
}

export function openSaved(id: string | undefined): OpenNotebook | undefined {
  const contents = id === undefined ? undefined : loadNotebook(id);
  return id !== undefined && contents ? new OpenNotebook(id, contents, true) : undefined;
}

/** The notebook last worked on, in this language if one is given, or else the one for a newcomer. */
export function openUsual(examples: string[], language?: LanguageName): OpenNotebook {
  const last = listNotebooks().find((listed) => !language || listed.language === language);
  const example = examples
    .map((text) => readNotebookFile(text, ""))
    .find(({ notebook }) => !notebook.language);
  // A reader who chooses C++ has most likely come with a program to paste.
  const wanted = language ?? readerLanguage();
  return openSaved(last?.id) ?? openUnsaved((wanted !== "cpp" && example) || emptyNotebook(wanted));
}

const CRASHED =
  "This page was ended while the C++ compiler was at work, most likely because the device ran out of memory. Your code is kept. Close other tabs before you run it again, or use another device.";

/** `language` asks for a new notebook, unless the fragment names one. */
export async function openAddress(
  fragment: string,
  language: LanguageName | undefined,
  examples: string[],
): Promise<Opening> {
  await pageStore().load();
  const hasCrashed = takeCrashMark();
  const isNew = language && !fragment.startsWith(OWN_PREFIX) && !isShareFragment(fragment);
  // A link that runs by itself would end the page again and again.
  const opening = isNew
    ? { opened: openUnsaved(emptyNotebook(language)) }
    : await openFragment(fragment, examples, !hasCrashed);
  if (!hasCrashed) return opening;
  if ("opened" in opening) return { ...opening, error: CRASHED };
  const { title, request, view } = opening.run;
  const contents = await notebookFromRun(title, request, view);
  return { opened: openUnsaved(contents), isFromLink: true, error: CRASHED };
}

async function openFragment(
  fragment: string,
  examples: string[],
  mayRun: boolean,
): Promise<Opening> {
  if (fragment.startsWith(OWN_PREFIX)) {
    const opened = openSaved(fragment.slice(OWN_PREFIX.length));
    const error =
      "That address names a notebook that is not saved in this browser. " +
      "To send a notebook to someone, use its Share button.";
    return opened ? { opened } : { opened: openUsual(examples), error };
  }
  if (!isShareFragment(fragment)) return { opened: openUsual(examples) };
  try {
    const shared = await readShareLink(fragment);
    if (shared.type === "run") {
      if (!shared.asNotebook) return { run: shared };
      const opened = openUnsaved(await notebookFromRun(shared.title, shared.request, shared.view));
      if (shared.runsAtOnce && mayRun) void opened.runs.runAll();
      return { opened, isFromLink: true };
    }
    const opened = openUnsaved(shared);
    const { at } = shared;
    if (at && mayRun && opened.cells.some(({ id, kind }) => id === at.cell && kind !== "note")) {
      opened.focus.value = { cell: at.cell, writes: false };
      void opened.runs.replay(at.cell, at.step);
    }
    return { opened, isFromLink: true };
  } catch (error) {
    return { opened: openUsual(examples), error: (error as Error).message };
  }
}
