/** Where a student stands with an assignment, by what they have saved. */
import type { LanguageName } from "../../../machine/request.ts";
import { workId } from "../../../storage/code.ts";
import { keyOf, readData, type RecordKind } from "../../../storage/record.ts";
import type { Work } from "../../../storage/work-file.ts";
import { drafts, passes, workIdsOf } from "../../exercise/index.ts";
import type { Part } from "./assignment.ts";
import { firstAnswer } from "./questions.ts";
import { RECORD_KINDS } from "./record-kinds.ts";

/** What a page knows of a part before it fetches the rest. */
export type PartOutline = Omit<Part, "versions">;

type Records = Work["records"];

export interface SavedAnswer {
  language: LanguageName;
  code: string;
}

/** The keys of all the records that belong to a part. */
export const keysOf = ({ id, kind }: PartOutline): string[] =>
  workIdsOf(id).flatMap((each) => RECORD_KINDS[kind].map((record) => keyOf(record, each)));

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
        return code === undefined ? [] : { language, code };
      }),
  );
  return saved[0];
}

/** `elsewhere` is work in a language that the assignment does not take. `missed` is a question's. */
export type Standing = "passed" | "started" | "missed" | "elsewhere" | "new";

export function standingOf({ id, kind, languages }: PartOutline, records: Records): Standing {
  if (kind === "question") {
    const answer = firstAnswer(id, records);
    if (!answer) return "new";
    return answer.isRight ? "passed" : "missed";
  }
  const [passed, started] = RECORD_KINDS[kind];
  const has = (record: RecordKind<unknown>, among: LanguageName[]): boolean =>
    among.some((each) => readData(record, records.get(keyOf(record, workId(id, each)))));
  if (has(passed, languages)) return "passed";
  if (has(started, languages)) return "started";
  return [passed, started].some((each) => has(each, ["typescript", "cpp"])) ? "elsewhere" : "new";
}
