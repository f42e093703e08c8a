import { isObject, type RecordKind } from "../../storage/record.ts";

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
