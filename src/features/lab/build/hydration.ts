import type { HydrationOptions } from "../../../ui/hydration/options.ts";
import { workId } from "../../../storage/code.ts";
import { OWN_SORT_ID } from "../rules/own-sort.ts";
import type { LabProps } from "../ui/Lab.tsx";

export function hydrationOf({ id, parts, languages }: LabProps): HydrationOptions {
  const drafts = languages.map((language) => workId(OWN_SORT_ID, language));
  const savedAs = parts.includes("report") ? [id, ...drafts] : [id];
  return { when: "interaction", savedAs, inertIfSaved: true };
}
