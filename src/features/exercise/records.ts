import { isObject, isTextList, type RecordKind } from "../../storage/record.ts";
import { readCode, workId, type Code } from "../../storage/code.ts";

/** What a student has typed in an exercise, by `workId`. It never depends on the starter. */
export const drafts: RecordKind<Code> = { name: "draft", version: 1, read: readCode };

/** The code that last passed an exercise, by `workId`. Marking runs it again. */
export const passes: RecordKind<Code> = { name: "pass", version: 1, read: readCode };

/** Where an exercise's work may be saved. A pass in either language counts. */
export const workIdsOf = (id: string): string[] => [workId(id, "typescript"), workId(id, "cpp")];

export interface PuzzleOrder {
  /** The text of each line in the gap. */
  lines: string[];
}

const readOrder = (data: unknown): PuzzleOrder | undefined =>
  isObject(data) && isTextList(data.lines) ? { lines: data.lines } : undefined;

/** The lines put into a puzzle, by the `workId` of its cell, or of the exercise whose hint it is. */
export const puzzleOrders: RecordKind<PuzzleOrder> = {
  name: "puzzle",
  version: 1,
  read: readOrder,
};

/** The order that last passed a puzzle's cell. A hint saves none. Marking runs it again. */
export const puzzlePasses: RecordKind<PuzzleOrder> = {
  name: "puzzle-pass",
  version: 1,
  read: readOrder,
};
