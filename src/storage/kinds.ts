import { isObject, type RecordKind } from "./record.ts";

export interface Code {
  code: string;
}

function readCode(data: unknown): Code | undefined {
  return isObject(data) && typeof data.code === "string" ? { code: data.code } : undefined;
}

/** What a student has typed in an exercise, by exercise id. It never depends on the starter. */
export const drafts: RecordKind<Code> = { name: "draft", version: 1, read: readCode };

/** The code that last passed an exercise, by exercise id. Marking runs it again. */
export const passes: RecordKind<Code> = { name: "pass", version: 1, read: readCode };

/** A lesson's cell, or the lab's own sort, as a student has edited it, by cell id. */
export const editedCells: RecordKind<Code> = { name: "cell", version: 1, read: readCode };

export interface PracticeResult {
  moves: number;
  mistakes: number;
}

/** A practice task carried through to its end, by task id. */
export const practiceResults: RecordKind<PracticeResult> = {
  name: "practice",
  version: 1,
  read: (data) =>
    isObject(data) && typeof data.moves === "number" && typeof data.mistakes === "number"
      ? { moves: data.moves, mistakes: data.mistakes }
      : undefined,
};
