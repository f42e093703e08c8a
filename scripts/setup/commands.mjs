import { spawnSync } from "node:child_process";
import { accessSync, constants, statSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const WINDOWS = process.platform === "win32";

export function isExecutable(path) {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** The full path of the first of these programs that is on PATH. */
export function findOnPath(...names) {
  const folders = (process.env.PATH ?? "").split(delimiter).filter(Boolean);
  return names
    .flatMap((name) => folders.map((folder) => join(folder, WINDOWS ? `${name}.exe` : name)))
    .find(isExecutable);
}

/** Runs a program with all its output on stderr, and says whether it succeeded. */
export function succeeds(command, args, options = {}) {
  return spawnSync(command, args, { cwd: ROOT, stdio: ["ignore", 2, 2], ...options }).status === 0;
}

/** Runs npm under the given Node. */
export function npm(node, args) {
  const PATH = dirname(node) + delimiter + process.env.PATH;
  // `npm run -s` would pass its silence on, and hide why an install failed.
  const env = { ...process.env, PATH, npm_config_loglevel: "error" };
  const all = [...args, "--no-audit", "--no-fund"];
  const cli = process.env.npm_execpath;
  return cli?.endsWith("npm-cli.js")
    ? succeeds(node, [cli, ...all], { env })
    : succeeds("npm", all, { env, shell: WINDOWS });
}
