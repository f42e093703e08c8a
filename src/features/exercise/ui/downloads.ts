import type { MenuAction } from "../../../player/Menu.tsx";
import { download } from "../../../ui/download.ts";
import type { ExerciseData } from "../rules/exercise.ts";
import { asOneFile } from "../rules/one-file.ts";

/** A C++ answer builds anywhere, so it can be taken away, with the text files that it reads. */
export function downloadsOf(data: ExerciseData, code: string): MenuAction[] {
  if (data.language !== "cpp") return [];
  const files = { [`${data.id}.cpp`]: asOneFile(code, data.modules), ...data.files };
  return Object.entries(files).map(([name, text]) => ({
    label: `Download ${name}`,
    onSelect: () => download(name, text),
  }));
}
