import { standingOf, type Guessing } from "../../games/words/word-game.ts";
import { codeGames, wordGames } from "../../storage/games.ts";
import { passes, practiceResults } from "../../storage/kinds.ts";
import { mergeWork } from "../../storage/merge.ts";
import { predictions } from "../../storage/predictions.ts";
import { isObject, type RecordKind } from "../../storage/record.ts";
import type { Store } from "../../storage/store.ts";
import { collectWork, readWorkFile, writeWorkFile } from "../../storage/work-file.ts";

/** That the cell has earned its point, which starting a new game must not take away. */
const earned: RecordKind<true> = {
  name: "earned",
  version: 1,
  read: (data) => data === true || undefined,
};

function all<T>(store: Store, kind: RecordKind<T>): T[] {
  return store.ids(kind).flatMap((id) => store.get(kind, id) ?? []);
}

/** Called on every change, so that a win is seen before the next game replaces it. */
export function noteWin(store: Store, id: string): void {
  const games: Guessing[] = [...all(store, wordGames), ...all(store, codeGames)];
  if (games.some((game) => standingOf(game) === "won")) store.set(earned, id, true);
}

/** An embed's store holds the work of its one cell and nothing else. */
export function scoreOf(store: Store): 0 | 1 {
  const proofs = [
    ...all(store, passes),
    ...all(store, practiceResults),
    ...all(store, earned),
    ...all(store, predictions).filter(({ isRightFirst }) => isRightFirst),
  ];
  return proofs.length > 0 ? 1 : 0;
}

/** The state that a parent keeps is an export file, with the id of the embed that made it. */
export function stateOf(store: Store, id: string, course: string): object {
  return { ...JSON.parse(writeWorkFile(collectWork(store, course))), embed: id };
}

/** Takes in a state that `stateOf` made, or its JSON. Anything else changes nothing. */
export function restoreState(store: Store, id: string, state: unknown): void {
  try {
    const data: unknown = typeof state === "string" ? JSON.parse(state) : state;
    // A parent may keep state by the frame's place in its page, where another embed once stood.
    if (!isObject(data) || data.embed !== id) return;
    mergeWork(store, readWorkFile(JSON.stringify(data)));
  } catch {
    // The student starts afresh, as on a first visit.
  }
}
