import type { MenuAction } from "../../../player/Menu.tsx";
import { download } from "../../../ui/download.ts";
import type { ExerciseData } from "../rules/exercise.ts";

/** A C++ answer builds anywhere as it stands, so it can be taken away, with the files that it needs. */
export function downloadsOf(data: ExerciseData, code: string): MenuAction[] {
  if (data.language !== "cpp") return [];
  const files = { [`${data.id}.cpp`]: code, ...data.modules, ...data.files };
  return Object.entries(files).map(([name, text]) => ({
    label: `Download ${name}`,
    onSelect: () => download(name, text),
  }));
}
