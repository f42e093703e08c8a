import { existsSync } from "node:fs";
import { mkdir, readFile, rename, rm, writeFile } from "node:fs/promises";
import { homedir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

/** After this long a lock is taken to be stale, even if some process has its owner's id. */
const PATIENCE_MILLISECONDS = 300_000;

export function cacheFolder(): string {
  const { STEPBOOK_CACHE, XDG_CACHE_HOME, LOCALAPPDATA } = process.env;
  return (
    STEPBOOK_CACHE || join(XDG_CACHE_HOME || LOCALAPPDATA || join(homedir(), ".cache"), "stepbook")
  );
}

const codeOf = (error: unknown) => (error as NodeJS.ErrnoException).code;

/** Takes the lock, unless a living process has it. */
async function take(lock: string): Promise<boolean> {
  try {
    await writeFile(lock, String(process.pid), { flag: "wx" });
    return true;
  } catch (error) {
    if (codeOf(error) !== "EEXIST") throw error;
  }
  try {
    // Signal 0 only asks whether the process exists.
    process.kill(Number(await readFile(lock, "utf8")), 0);
  } catch (error) {
    if (codeOf(error) === "ESRCH") await rm(lock, { force: true });
  }
  return false;
}

/** The path of a file in the user's cache. One process makes it, and any others wait. */
export async function cachedFile(name: string, make: () => Promise<Uint8Array>): Promise<string> {
  const path = join(cacheFolder(), name);
  if (existsSync(path)) return path;
  await mkdir(cacheFolder(), { recursive: true });
  const lock = `${path}.lock`;
  const deadline = Date.now() + PATIENCE_MILLISECONDS;
  while (!(await take(lock)) && Date.now() < deadline) await sleep(200);
  try {
    if (existsSync(path)) return path;
    const partial = `${path}.${crypto.randomUUID()}`;
    await writeFile(partial, await make());
    await rename(partial, path);
    return path;
  } finally {
    await rm(lock, { force: true });
  }
}
