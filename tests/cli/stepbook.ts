import { spawnSync } from "node:child_process";

/** Runs the command line as a user would, less the set-up that `npm run` does first. */
export function stepbook(...args: string[]) {
  const main = ["--import", "./scripts/raw-imports.mjs", "src/cli/main.ts"];
  return spawnSync(process.execPath, [...main, ...args], { encoding: "utf8" });
}
