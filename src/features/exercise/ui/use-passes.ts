import type { LanguageName } from "../../../machine/request.ts";
import { workId, type Code } from "../../../storage/code.ts";
import { useSaved } from "../../../ui/use-saved.ts";
import { passes } from "../records.ts";

/** The code that has passed an exercise, in each language. */
export function usePasses(id: string): Record<LanguageName, Code | undefined> {
  const [typescript] = useSaved(passes, workId(id, "typescript"));
  const [cpp] = useSaved(passes, workId(id, "cpp"));
  return { typescript, cpp };
}
