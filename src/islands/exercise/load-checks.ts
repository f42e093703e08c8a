import type { ChecksModule } from "../../exercises/checks.ts";

const FILES = import.meta.glob<ChecksModule>("/content/*/*/exercises/*/checks.ts");

/** Each exercise's checks are a small file of their own in the built site. */
export async function loadChecks(id: string): Promise<ChecksModule> {
  const path = Object.keys(FILES).find((each) => each.endsWith(`/exercises/${id}/checks.ts`));
  if (!path) throw new Error(`There is no exercise "${id}".`);
  return FILES[path]();
}
