import { loadChecks } from "../../exercise/ui/index.ts";
import type { Assignment } from "../rules/assignment.ts";
import { readHiddenChecks, type Importer } from "../rules/hidden-checks.ts";
import { checksByPart } from "../rules/part-checks.ts";
import type { PartChecks } from "../rules/score.ts";

/** Only a page whose policy allows `blob:` scripts can do this. */
const importText: Importer = (code) => {
  const url = URL.createObjectURL(new Blob([code], { type: "text/javascript" }));
  return import(/* @vite-ignore */ url).finally(() => URL.revokeObjectURL(url));
};

/** By part. `hiddenFiles` are the text of the instructor's own files, by name: they are run. */
export async function loadPartChecks(
  assignment: Assignment,
  hiddenFiles: ReadonlyMap<string, string>,
): Promise<Map<string, PartChecks>> {
  const hidden = await readHiddenChecks(assignment, hiddenFiles, importText);
  return checksByPart(assignment, hidden, loadChecks);
}
