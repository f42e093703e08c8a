/** Reads an assignment's checks from the course's folder, for the command line. */
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { AuthoringError } from "../../../course/authoring-error.ts";
import { readContent } from "../../../course/content-text.ts";
import { HIDDEN } from "../../../course/hidden-folder.ts";
import { shownPath } from "../../../course/paths.ts";
import { importChecks, loadExercises } from "../../exercise/build/index.ts";
import type { Assignment } from "../rules/assignment.ts";
import { readHiddenChecks } from "../rules/hidden-checks.ts";
import { checksByPart } from "../rules/part-checks.ts";
import type { PartChecks } from "../rules/score.ts";
import { importText } from "./import-text.ts";

/** The text of each TypeScript file in the folder, by name. */
export function hiddenFilesIn(folder: string = HIDDEN): Map<string, string> {
  const names = existsSync(folder) ? readdirSync(folder) : [];
  const sources = names.filter((name) => /^[^.].*\.ts$/.test(name));
  return new Map(sources.map((name) => [name, readContent(join(folder, name))]));
}

/** By part. Throws an AuthoringError if hidden checks are missing or cannot be read. */
export async function importPartChecks(
  assignment: Assignment,
  hiddenFolder: string = HIDDEN,
): Promise<Map<string, PartChecks>> {
  const hidden = await readHiddenChecks(assignment, hiddenFilesIn(hiddenFolder), importText).catch(
    ({ message }: Error) => {
      const fix =
        "Git does not carry this folder, so bring it from where it was written. `stepbook verify` proves it.";
      throw new AuthoringError(shownPath(hiddenFolder), message, fix);
    },
  );
  const exercises = loadExercises();
  return checksByPart(assignment, hidden, (id) =>
    importChecks(exercises.find((each) => each.id === id)!),
  );
}
