/** The state that a parent keeps is an export file, with the id of the embed that made it. */
import { checkFileSize } from "../../../library/decode-text.ts";
import { isObject } from "../../../storage/record.ts";
import { readWorkFile, writeWorkFile, type Work } from "../../../storage/work-file.ts";

export function writeState(work: Work, now: Date): object {
  return JSON.parse(writeWorkFile(work, now));
}

/**
 * The work in a state that this embed wrote, given as an object or as JSON. Anything else is no
 * state. If it is this embed's but cannot be read, throws an Error as `readWorkFile` does.
 */
export function readState(id: string, state: unknown): Work | undefined {
  // A parent may keep state by the frame's place in its page, where something else once stood.
  const isOwn = isObject(state)
    ? state.embed === id
    : typeof state === "string" && state.includes("stepbook-work");
  if (!isOwn) return undefined;
  const text = typeof state === "string" ? state : stringify(state);
  checkFileSize(text.length);
  const work = readWorkFile(text);
  return work.embed === id ? work : undefined;
}

function stringify(state: unknown): string {
  try {
    return JSON.stringify(state);
  } catch (cause) {
    throw new Error("it is nested too deeply", { cause });
  }
}
