import { codeGames, standingOf, wordGames, type Guessing } from "../../games/index.ts";
import { passes, puzzlePasses } from "../../exercise/index.ts";
import { practiceResults } from "../../practice/index.ts";
import { predictions } from "../../prediction/index.ts";
import { keyOf, readData, type RecordKind, type SavedRecord } from "../../../storage/record.ts";

/** That the cell has earned its point, which starting a new game must not take away. */
export const earned: RecordKind<true> = {
  name: "earned",
  version: 1,
  read: (data) => data === true || undefined,
};

function dataOf<T>(kind: RecordKind<T>, key: string, record?: SavedRecord): T | undefined {
  return key.startsWith(keyOf(kind, "")) ? readData(kind, record) : undefined;
}

export function isWin(key: string, record: SavedRecord | undefined): boolean {
  const game: Guessing | undefined =
    dataOf(wordGames, key, record) ?? dataOf(codeGames, key, record);
  return game !== undefined && standingOf(game) === "won";
}

/** Whether a record is worth the embed's one point. */
export function isProof(key: string, record: SavedRecord | undefined): boolean {
  return Boolean(
    dataOf(passes, key, record) ??
    dataOf(puzzlePasses, key, record) ??
    dataOf(practiceResults, key, record) ??
    dataOf(earned, key, record) ??
    dataOf(predictions, key, record)?.first.isRight,
  );
}
