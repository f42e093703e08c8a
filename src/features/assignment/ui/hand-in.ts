import { strToU8, zipSync } from "fflate";
import { courseName } from "../../../machine/site-base.ts";
import { collectWork, writeWorkFile } from "../../../storage/work-file.ts";
import { download } from "../../../ui/download.ts";
import { pageStore } from "../../../ui/page-store.ts";
import type { Form } from "../rules/assignment.ts";
import { sourcesFor, workFor } from "../rules/hand-in.ts";
import { fetchAssignment } from "./fetch-assignment.ts";

export interface Downloaded {
  file: string;
  /** The names of the files in it, if it is a zip. */
  inside?: string[];
}

const NOTHING = "You have no answer to hand in yet.";

/** Downloads one file. Throws an Error that a student can read. */
export async function handIn(id: string, form: Form): Promise<Downloaded> {
  const assignment = await fetchAssignment(id);
  // An answer for which there was no room elsewhere is in the browser's database.
  if (!(await pageStore().load()))
    throw new Error("Some of your work could not be read just now. Reload the page and try again.");
  const work = workFor(assignment.parts, collectWork(pageStore(), courseName()));
  if (form === "work") {
    if (work.records.size + work.damaged.size === 0) throw new Error(NOTHING);
    const file = `${id}.json`;
    download(file, writeWorkFile(work), "application/json");
    return { file };
  }
  const sources = [...sourcesFor(assignment, work)];
  if (sources.length === 0) throw new Error(NOTHING);
  if (sources.length === 1) {
    download(...sources[0]);
    return { file: sources[0][0] };
  }
  const file = `${id}.zip`;
  const zip = zipSync(Object.fromEntries(sources.map(([name, text]) => [name, strToU8(text)])));
  download(file, new Uint8Array(zip), "application/zip");
  return { file, inside: sources.map(([name]) => name) };
}
