/** Tells the instructor's own files from the students', in what was dropped, and reads them. */
import { useEffect, useState } from "preact/hooks";
import { decodeText, MAX_FILE_BYTES } from "../../../../library/decode-text.ts";
import type { Assignment } from "../../../assignment/index.ts";
import { joinChanges, readChanges } from "../../rules/class/changes.ts";
import { causeOf } from "../../rules/files/input-file.ts";
import { readLmsPath } from "../../rules/files/lms-names.ts";
import { readName } from "../../rules/files/source-names.ts";
import { readGradebook, type Gradebook } from "../../rules/gradebook/gradebook.ts";
import { inputOf, type Picked } from "../picked-files.ts";
import type { Edit } from "./use-changes.ts";

function kindOf({ path }: Picked): "gradebook" | "changes" | "checks" | "submission" {
  const depth = path.split("/").length;
  // Canvas calls its export 2027-03-06T0900_Grades-CS_101_2_Spring.csv, much like a student's file.
  if (/^[^_]*_Grades-[^/]*\.csv$/.test(path)) return "gradebook";
  if (readLmsPath(path) || depth > 2) return "submission";
  if (/\.checks\.ts$/.test(path)) return "checks";
  if (/\.ya?ml$/i.test(path)) return "changes";
  // Excel's "Unicode text" is a .txt file.
  const isText = depth === 1 && /\.txt$/i.test(path) && !readName(path);
  return isText || /\.([ct]sv|xlsx?|ods)$/i.test(path) ? "gradebook" : "submission";
}

async function readAs<T>(picked: Picked, read: (bytes: Uint8Array) => T): Promise<T> {
  try {
    return read(await inputOf(picked).read(MAX_FILE_BYTES));
  } catch (cause) {
    throw new Error(`Cannot read ${picked.path}: ${causeOf(cause)}.`, { cause });
  }
}

export async function readTexts(files: Picked[]): Promise<Map<string, string>> {
  const texts = files.map(async (each) => [each.path, await readAs(each, decodeText)] as const);
  return new Map(await Promise.all(texts));
}

/** A file of changes is taken in once. Taken again, it would undo what was changed since. */
const taken = new WeakSet<Picked>();

export interface Inputs {
  submissions: Picked[];
  gradebook?: Gradebook;
  gradebookName?: string;
  problems: string[];
}

export function useInputs(files: Picked[], assignment: Assignment, edit: Edit): Inputs {
  const { submission = [], gradebook = [], changes = [], checks } = Object.groupBy(files, kindOf);
  const [latest, changesFile] = [gradebook.at(-1), changes.at(-1)];
  const [read, setRead] = useState<{ from?: Picked; gradebook?: Gradebook; problem?: string }>({});
  const [changesProblem, setChangesProblem] = useState<string>();

  useEffect(() => {
    let isWanted = true;
    if (latest)
      readAs(latest, readGradebook).then(
        (found) => isWanted && setRead({ from: latest, gradebook: found }),
        ({ message }: Error) => isWanted && setRead({ from: latest, problem: message }),
      );
    return () => void (isWanted = false);
  }, [latest]);

  useEffect(() => {
    setChangesProblem(undefined);
    if (!changesFile || taken.has(changesFile)) return;
    readAs(changesFile, (bytes) => readChanges(decodeText(bytes), assignment)).then(
      (found) => {
        taken.add(changesFile);
        edit((old) => joinChanges(old, found));
      },
      ({ message }: Error) => setChangesProblem(message),
    );
  }, [changesFile]);

  const current = read.from === latest ? read : {};
  const unrun =
    checks && "Hidden checks are run, so they are not taken from among the dropped files.";
  return {
    submissions: submission,
    gradebook: current.gradebook,
    gradebookName: latest?.path,
    problems: [current.problem, changesProblem, unrun].flatMap((problem) => problem ?? []),
  };
}
