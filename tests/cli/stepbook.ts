import { spawnSync } from "node:child_process";
import { resolve } from "node:path";

/** Runs the command line in a folder as a user would, less the set-up that `npm run` does first. */
export function stepbookIn(cwd: string, ...args: string[]) {
  const main = [resolve("src/cli/stepbook.js")];
  return spawnSync(process.execPath, [...main, ...args], { cwd, encoding: "utf8" });
}

export const stepbook = (...args: string[]) => stepbookIn(".", ...args);
