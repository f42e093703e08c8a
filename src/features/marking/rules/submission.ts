import { drafts, passes } from "../../exercise/index.ts";
import { type Code } from "../../../storage/code.ts";
import { keyOf, readData, type RecordKind } from "../../../storage/record.ts";
import { readWorkFile, type Work } from "../../../storage/work-file.ts";
import { MAX_FILE_BYTES } from "../../../library/decode-text.ts";
import { causeOf, type InputFile } from "./files/input-file.ts";
import { oneLine, tidyName } from "./names.ts";

/** What a file holds for one exercise in one language. */
export interface Answer {
  /** The code that the file says has passed. */
  passed?: string;
  /** The code as last typed. */
  draft?: string;
  /** Whether a record of either kind could not be read. */
  isDamaged?: boolean;
}

export interface Submission {
  file: string;
  /** Empty for a plain export, and for a file that could not be read. */
  name: string;
  exportedAt?: Date;
  /** By `workId`. */
  answers: Map<string, Answer>;
  /** Why the file could not be read. */
  problem?: string;
}

/** Never throws: a file that cannot be read is a submission with a `problem`. */
export async function readSubmission({ path, read }: InputFile): Promise<Submission> {
  const file = oneLine(path);
  try {
    const bytes = await read(MAX_FILE_BYTES);
    if (isZip(bytes))
      throw new Error("it is a zip file. Mark it as an assignment, or unzip it first");
    const work = readWorkFile(bytes);
    const name = tidyName(work.name ?? "");
    return { file, name, exportedAt: work.exportedAt, answers: answersIn(work) };
  } catch (error) {
    return {
      file,
      name: "",
      answers: new Map(),
      problem: `Cannot read the file: ${causeOf(error)}.`,
    };
  }
}

function isZip(bytes: Uint8Array): boolean {
  return [0x50, 0x4b, 3, 4].every((byte, index) => bytes[index] === byte);
}

function answersIn({ records, damaged }: Work): Map<string, Answer> {
  const answers = new Map<string, Answer>();
  function collect(kind: RecordKind<Code>, field: "passed" | "draft"): void {
    const prefix = keyOf(kind, "");
    for (const key of new Set([...records.keys(), ...damaged.keys()])) {
      if (!key.startsWith(prefix)) continue;
      const id = key.slice(prefix.length);
      const code = readData(kind, records.get(key))?.code;
      const found = code === undefined ? { isDamaged: true } : { [field]: code };
      answers.set(id, { ...answers.get(id), ...found });
    }
  }
  collect(passes, "passed");
  collect(drafts, "draft");
  return answers;
}
