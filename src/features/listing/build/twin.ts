import { existsSync } from "node:fs";
import { basename, join } from "node:path";
import type { Lesson } from "../../../course/lesson.ts";
import { readProgram, type Program } from "../../../course/program.ts";

export interface ListingProps {
  file: string;
  region?: string;
  /** Leaves out the `less` parameter of an algorithm that has one. */
  simple?: boolean;
  /** The twin's file, if it is not the same-named .cpp in the lesson's folder. False for no twin. */
  cpp?: string | false;
  /** The twin's region, if it is not named as `region` is. False for the whole file. */
  cppRegion?: string | false;
  /** Opens at the twin, until the reader has chosen a language. */
  cppFirst?: boolean;
}

/** The C++ to show beside a listing, if there is any. */
export function readTwin(
  lesson: Pick<Lesson, "id" | "folder">,
  { file, region, cpp, cppRegion = region }: ListingProps,
): Program | undefined {
  if (cpp === false || !file.endsWith(".ts")) return undefined;
  const sameName = (file.startsWith("algorithms/") ? basename(file) : file).replace(/ts$/, "cpp");
  if (!cpp && !existsSync(join(lesson.folder, sameName))) return undefined;
  return readProgram(lesson, cpp ?? sameName, cppRegion || undefined);
}
