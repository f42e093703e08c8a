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
