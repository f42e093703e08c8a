import { type RecordKind } from "../../storage/record.ts";
import { readCode, workId, type Code } from "../../storage/code.ts";

/** What a student has typed in an exercise, by `workId`. It never depends on the starter. */
export const drafts: RecordKind<Code> = { name: "draft", version: 1, read: readCode };

/** The code that last passed an exercise, by `workId`. Marking runs it again. */
export const passes: RecordKind<Code> = { name: "pass", version: 1, read: readCode };

/** Where an exercise's work may be saved. A pass in either language counts. */
export const workIdsOf = (id: string): string[] => [workId(id, "typescript"), workId(id, "cpp")];
