/** Keeps compilations by their content, for every build, command and test of this user's. */
import { createHash, randomUUID } from "node:crypto";
import { globSync, readFileSync } from "node:fs";
import { mkdir, readdir, readFile, rename, rm, stat, utimes, writeFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { cacheFolder } from "./cached-file.ts";
import type { Compilation, Compiler } from "./compiler.ts";
import { headerInputs } from "./header/precompile.ts";
import { COMPILER_FOLDER } from "./source-folder.ts";

/** Each is some 10 KB. Those longest unused go first. */
const MOST_KEPT = 10_000;

let version: string | undefined;

/** Of all that can change a compilation. */
function compilerVersion(): string {
  const { resolve } = createRequire(import.meta.url);
  const cwd = COMPILER_FOLDER;
  const hash = createHash("sha256").update(headerInputs());
  hash.update(readFileSync(join(dirname(resolve("@yowasp/clang")), "../package.json")));
  for (const file of globSync("**/*.*", { cwd }).sort()) hash.update(readFileSync(join(cwd, file)));
  return hash.digest("hex");
}

async function read(path: string): Promise<Compilation> {
  const compilation: Compilation = JSON.parse(gunzipSync(await readFile(path)).toString());
  await utimes(path, new Date(), new Date());
  return compilation;
}

async function prune(folder: string): Promise<void> {
  const paths = (await readdir(folder)).map((name) => join(folder, name));
  if (paths.length <= MOST_KEPT) return;
  const used = await Promise.all(paths.map(async (path) => ({ path, ...(await stat(path)) })));
  used.sort((a, b) => b.mtimeMs - a.mtimeMs);
  for (const { path } of used.slice(MOST_KEPT / 2)) await rm(path, { force: true });
}

let pruned: Promise<void> | undefined;

async function write(path: string, compilation: Compilation): Promise<void> {
  await mkdir(dirname(path), { recursive: true });
  const partial = `${path}.${randomUUID()}`;
  await writeFile(partial, gzipSync(JSON.stringify(compilation), { level: 1 }));
  await rename(partial, path);
  await (pruned ??= prune(dirname(path)));
}

export function withDiskCache(compiler: Compiler): Compiler {
  return {
    load: compiler.load,
    async compile(files) {
      const inputs = JSON.stringify([(version ??= compilerVersion()), files]);
      const name = createHash("sha256").update(inputs).digest("hex");
      const path = join(cacheFolder(), "compiled", `${name}.json.gz`);
      const kept = await read(path).catch(() => undefined);
      if (kept) return kept;
      const compilation = await compiler.compile(files);
      // A cache that is full or read-only costs only time.
      await write(path, compilation).catch(() => undefined);
      return compilation;
    },
  };
}
