import checks from "virtual:stepbook/checks";
import type { ChecksModule } from "../rules/checks.ts";

/** Each exercise's checks are a small file of their own in the built site. */
export async function loadChecks(id: string): Promise<ChecksModule> {
  const load = checks.get(id);
  if (!load) throw new Error(`There is no exercise "${id}".`);
  return load();
}
