/** Finds the code that answers a part, in what a student has handed in. */
import { workId } from "../../../storage/code.ts";
import { keyOf, readData } from "../../../storage/record.ts";
import type { Work } from "../../../storage/work-file.ts";
import {
  assemble,
  drafts,
  passes,
  puzzleOrders,
  puzzlePasses,
  withinPuzzle,
  withoutTopLevel,
  type ExerciseData,
} from "../../exercise/index.ts";
import type { Part, Version } from "./assignment.ts";
import { RECORD_KINDS } from "./record-kinds.ts";

export interface HandedIn {
  work?: Pick<Work, "records" | "damaged">;
  /** The text of source files, by the names that the assignment gives them. */
  files?: ReadonlyMap<string, string>;
}

export interface Answer {
  data: ExerciseData;
  code: string;
  /** What the student began with, and earns nothing for. */
  starter: string;
}

const keysOf = (id: string, { data }: Version) =>
  [passes, drafts].map((kind) => ({ kind, key: keyOf(kind, workId(id, data.language)) }));

/** What last passed comes first, as it may be enough. */
function codesOf(id: string, version: Version, file: string, { work, files }: HandedIn): string[] {
  const saved = keysOf(id, version).map(({ kind, key }) => readData(kind, work?.records.get(key)));
  return [...new Set([...saved.map((data) => data?.code), files?.get(file)])].flatMap(
    (code) => code ?? [],
  );
}

/** Only the puzzle's own lines count, whatever else the file holds. */
function puzzleAnswers({ id }: Part, version: Version, { work }: HandedIn): Answer[] {
  const { data, starter, puzzle } = version;
  if (!puzzle) return [];
  const codes = [puzzlePasses, puzzleOrders].flatMap((kind) => {
    const saved = readData(kind, work?.records.get(keyOf(kind, workId(id, data.language))));
    return saved ? assemble(puzzle, withinPuzzle(puzzle, saved.lines)) : [];
  });
  return [...new Set(codes)].map((code) => ({ data, code, starter }));
}

function ownAnswers({ id, files }: Part, version: Version, handedIn: HandedIn): Answer[] {
  const { data, starter, whole } = version;
  const file = files[data.language];
  const own = file === undefined || file === whole?.file ? "" : file;
  return codesOf(id, version, own, handedIn).map((code) => ({ data, code, starter }));
}

function answersInWhole(version: Version, handedIn: HandedIn): Answer[] {
  const { data, whole } = version;
  if (!whole) return [];
  const cut = (code: string) => withoutTopLevel(whole.functions, code, data.language);
  return codesOf(whole.id, version, whole.file, handedIn).map((code) => ({
    data: { ...data, modules: { ...data.modules, ...whole.modules } },
    code: cut(code),
    starter: cut(whole.starter),
  }));
}

/** Those that differ from the starter in more than their spacing. */
export function answersTo(part: Part, handedIn: HandedIn): Answer[] {
  if (part.kind === "puzzle")
    return part.versions.flatMap((version) => puzzleAnswers(part, version, handedIn));
  const bare = (code: string) => code.replace(/\s+/g, "");
  return [
    ...part.versions.flatMap((version) => ownAnswers(part, version, handedIn)),
    ...part.versions.flatMap((version) => answersInWhole(version, handedIn)),
  ].filter(({ code, starter }) => bare(code) !== bare(starter));
}

export function hasDamagedRecord(part: Part, { work }: HandedIn): boolean {
  return RECORD_KINDS[part.kind].some((kind) =>
    part.languages.some((language) => {
      const key = keyOf(kind, workId(part.id, language));
      const record = work?.records.get(key);
      return record ? !readData(kind, record) : work?.damaged.has(key);
    }),
  );
}
