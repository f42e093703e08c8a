import type { HydrationOptions } from "../../../ui/hydration/options.ts";
import { OWN_SORT_ID } from "../rules/own-sort.ts";
import type { LabProps } from "../ui/Lab.tsx";

export function hydrationOf({ id, parts }: LabProps): HydrationOptions {
  const savedAs = parts.includes("report") ? [id, OWN_SORT_ID] : [id];
  return { when: "interaction", savedAs, inertIfSaved: true };
}
