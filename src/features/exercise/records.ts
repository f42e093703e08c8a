import { type RecordKind } from "../../storage/record.ts";
import { readCode, type Code } from "../../storage/code.ts";

/** What a student has typed in an exercise, by exercise id. It never depends on the starter. */
export const drafts: RecordKind<Code> = { name: "draft", version: 1, read: readCode };

/** The code that last passed an exercise, by exercise id. Marking runs it again. */
export const passes: RecordKind<Code> = { name: "pass", version: 1, read: readCode };
