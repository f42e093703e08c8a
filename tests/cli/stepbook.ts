import { spawnSync } from "node:child_process";

/** Runs the command line as a user would, less the set-up that `npm run` does first. */
export function stepbook(...args: string[]) {
  const main = ["src/cli/stepbook.js"];
  return spawnSync(process.execPath, [...main, ...args], { encoding: "utf8" });
}
