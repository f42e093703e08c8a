import { existsSync } from "node:fs";
import { basename, join } from "node:path";
import type { Lesson } from "../../../course/lesson.ts";
import { readProgram, twinName, type Program } from "../../../course/program.ts";
import type { LanguageName } from "../../../machine/request.ts";

export interface ListingProps {
  file: string;
  region?: string;
  /** Leaves out the `less` parameter of an algorithm that has one. */
  simple?: boolean;
  /** The twin's file, if it is not the same-named .cpp in the lesson's folder. False for no twin. */
  cpp?: string | false;
  /** The twin's region, if it is not named as `region` is. False for the whole file. */
  cppRegion?: string | false;
  /** Where there are tabs, opens at the twin. */
  cppFirst?: boolean;
  only?: LanguageName;
}

/** A lesson that names no languages speaks of both to every reader, so its listings have tabs. */
export function readTwin(
  lesson: Pick<Lesson, "id" | "folder">,
  { file, region, cpp, cppRegion = region }: ListingProps,
): Program | undefined {
  if (cpp === false || !file.endsWith(".ts")) return undefined;
  const sameName = twinName(file.startsWith("algorithms/") ? basename(file) : file);
  if (!cpp && !existsSync(join(lesson.folder, sameName))) return undefined;
  return readProgram(lesson, cpp ?? sameName, cppRegion || undefined);
}
