import { existsSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { open } from "node:fs/promises";
import { join, resolve } from "node:path";
import {
  inputFile,
  isClutter,
  type InputFile,
} from "../features/marking/rules/files/input-file.ts";
import { UsageError } from "./command.ts";

/** A file, or every file under a folder: some systems give each student a folder of their own. */
function pathsAt(path: string): string[] {
  if (!existsSync(path)) throw new UsageError(`Cannot read ${path}: there is no such file.`);
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path, { withFileTypes: true })
    .filter(({ name }) => !isClutter(name))
    .flatMap((entry) => {
      const inside = join(path, entry.name);
      return entry.isDirectory() ? pathsAt(inside) : inside;
    });
}

function diskFile(path: string): InputFile {
  const size = statSync(path, { throwIfNoEntry: false })?.size ?? 0;
  return inputFile(path, size, async (from, to) => {
    const handle = await open(path);
    try {
      const bytes = new Uint8Array(Math.max(0, Math.min(to, size) - from));
      return bytes.subarray(0, (await handle.read(bytes, 0, bytes.length, from)).bytesRead);
    } finally {
      await handle.close();
    }
  });
}

/** Each file once, less the command's own files and folders, which may lie among the students'. */
export function filesAt(paths: string[], own: (string | undefined)[] = []): InputFile[] {
  const places = own.flatMap((path) => (path === undefined ? [] : resolve(path)));
  const isOwn = (file: string) => places.some((p) => join(file, "/").startsWith(join(p, "/")));
  const byPlace = new Map(paths.flatMap(pathsAt).map((file) => [resolve(file), file]));
  const files = [...byPlace].flatMap(([place, file]) => (isOwn(place) ? [] : diskFile(file)));
  if (files.length === 0) throw new UsageError(`There are no files in ${paths.join(", ")}.`);
  return files;
}

export function writeOutput(path: string, contents: string | Uint8Array): void {
  try {
    writeFileSync(path, contents);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw new UsageError(`Cannot write ${path} (${code}). Is it open in another program?`);
  }
}
