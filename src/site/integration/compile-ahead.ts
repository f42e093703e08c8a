import { globSync } from "node:fs";
import { loadCourse } from "../../course/course.ts";
import { ALGORITHMS } from "../../course/paths.ts";
import { readProgram } from "../../course/program.ts";
import { filesOf } from "../../machine/cpp/executable.ts";
import { compileInWorker } from "../../machine/cpp/node.ts";

/** Fills the cache with the lessons' C++ on another core, while the scripts are being bundled. */
export async function compileAhead(signal: AbortSignal): Promise<void> {
  for (const place of [{ id: "algorithms", folder: ALGORITHMS }, ...loadCourse().lessons]) {
    for (const file of globSync("*.cpp", { cwd: place.folder })) {
      if (signal.aborted) return;
      try {
        await compileInWorker(filesOf(readProgram(place, file)), signal);
      } catch {
        // The cell that shows the file will say what is wrong with it.
      }
    }
  }
}
