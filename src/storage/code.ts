import type { LanguageName } from "../machine/request.ts";
import { isObject, type RecordKind } from "./record.ts";

/** The data of any record that holds a program. */
export interface Code {
  code: string;
}

export function readCode(data: unknown): Code | undefined {
  return isObject(data) && typeof data.code === "string" ? { code: data.code } : undefined;
}

/** A lesson's cell, or the lab's own sort, as a student has edited it, by cell id. */
export const editedCells: RecordKind<Code> = { name: "cell", version: 1, read: readCode };

/** The id under which work in one language is saved. TypeScript's is the cell's or exercise's own. */
export const workId = (id: string, language: LanguageName): string =>
  language === "cpp" ? `${id}.cpp` : id;

/** What `workId` was given. */
export const splitWorkId = (saved: string): { id: string; language: LanguageName } =>
  saved.endsWith(".cpp")
    ? { id: saved.slice(0, -".cpp".length), language: "cpp" }
    : { id: saved, language: "typescript" };
