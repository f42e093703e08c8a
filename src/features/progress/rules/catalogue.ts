import { callTables } from "../../call-table/index.ts";
import { codeGames, ownLists, reverseGames, wordGames } from "../../games/index.ts";
import { keptVersions } from "../../../storage/kept.ts";
import { drafts, passes, puzzleOrders, puzzlePasses } from "../../exercise/index.ts";
import { editedCells } from "../../../storage/code.ts";
import { practiceResults } from "../../practice/index.ts";
import { predictions } from "../../prediction/index.ts";
import { quizzes } from "../../review/index.ts";
import { labChoices } from "../../lab/index.ts";
import { notebookFiles, notebooks } from "../../notebook/index.ts";
import { readData, type RecordKind, type SavedRecord } from "../../../storage/record.ts";

export interface Listed {
  kind: RecordKind<unknown>;
  one: string;
  many: string;
}

/** Every kind of saved work, with what students call it. One not listed here is still exported. */
export const CATALOGUE: Listed[] = [
  { kind: passes, one: "passed exercise", many: "passed exercises" },
  { kind: drafts, one: "draft", many: "drafts" },
  { kind: puzzlePasses, one: "solved puzzle", many: "solved puzzles" },
  { kind: puzzleOrders, one: "started puzzle", many: "started puzzles" },
  { kind: practiceResults, one: "practice result", many: "practice results" },
  { kind: predictions, one: "answered question", many: "answered questions" },
  { kind: quizzes, one: "review quiz", many: "review quizzes" },
  { kind: editedCells, one: "edited cell", many: "edited cells" },
  { kind: callTables, one: "table of calls", many: "tables of calls" },
  { kind: labChoices, one: "set of lab choices", many: "sets of lab choices" },
  { kind: notebooks, one: "notebook", many: "notebooks" },
  { kind: notebookFiles, one: "set of attached files", many: "sets of attached files" },
  { kind: wordGames, one: "word game", many: "word games" },
  { kind: codeGames, one: "game of Mastermind", many: "games of Mastermind" },
  { kind: reverseGames, one: "reverse game", many: "reverse games" },
  { kind: ownLists, one: "word list", many: "word lists" },
  { kind: keptVersions, one: "version set aside", many: "versions set aside" },
];

export function splitKey(key: string): { listed: Listed | undefined; id: string } {
  const listed = CATALOGUE.find(({ kind }) => key.startsWith(`${kind.name}/`));
  return { listed, id: listed ? key.slice(listed.kind.name.length + 1) : key };
}

export function isReadable(key: string, record: SavedRecord | undefined): boolean {
  const { listed } = splitKey(key);
  return (listed ? readData(listed.kind, record) : record) !== undefined;
}

/** Such as `["2 drafts", "1 notebook"]`. */
export function countByKind(keys: string[]): string[] {
  const kinds = keys.map((key) => splitKey(key).listed);
  return [...CATALOGUE, undefined].flatMap((listed) => {
    const count = kinds.filter((kind) => kind === listed).length;
    const { one, many } = listed ?? { one: "other item", many: "other items" };
    return count === 0 ? [] : `${count} ${count === 1 ? one : many}`;
  });
}
