/** Where a student stands with an assignment, by what they have saved. */
import type { LanguageName } from "../../../machine/request.ts";
import { workId } from "../../../storage/code.ts";
import { keyOf, readData } from "../../../storage/record.ts";
import type { Work } from "../../../storage/work-file.ts";
import { drafts, passes, workIdsOf } from "../../exercise/index.ts";
import type { Part } from "./assignment.ts";

/** What a page knows of a part before it fetches the rest. */
export type PartOutline = Omit<Part, "versions">;

type Records = Work["records"];

export interface SavedAnswer {
  language: LanguageName;
  code: string;
  hasPassed: boolean;
}

/** The keys of all the records that belong to a part. */
export const keysOf = ({ id }: PartOutline): string[] =>
  workIdsOf(id).flatMap((each) => [keyOf(passes, each), keyOf(drafts, each)]);

/** The code that last passed, or else the latest draft, in one of these languages. */
export function savedAnswer(
  id: string,
  languages: LanguageName[],
  records: Records,
): SavedAnswer | undefined {
  const saved = [passes, drafts].flatMap((kind) =>
    languages
      .map((language) => ({ language, record: records.get(keyOf(kind, workId(id, language))) }))
      .sort((a, b) => (b.record?.savedAt ?? 0) - (a.record?.savedAt ?? 0))
      .flatMap(({ language, record }) => {
        const code = readData(kind, record)?.code;
        return code === undefined ? [] : { language, code, hasPassed: kind === passes };
      }),
  );
  return saved[0];
}

export const languagesOf = ({ files }: PartOutline): LanguageName[] =>
  Object.keys(files) as LanguageName[];

/** `elsewhere` is work in a language that the assignment does not take. */
export type Standing = "passed" | "started" | "elsewhere" | "new";

export function standingOf(part: PartOutline, records: Records): Standing {
  const answer = savedAnswer(part.id, languagesOf(part), records);
  if (answer) return answer.hasPassed ? "passed" : "started";
  return savedAnswer(part.id, ["typescript", "cpp"], records) ? "elsewhere" : "new";
}
