import { readFileSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { decodeText } from "../library/decode-text.ts";
import { resolvePath } from "../machine/typescript/compile/link.ts";
import { isCppHeader, isCppSource } from "../machine/request.ts";
import { readBytes, UsageError } from "./command.ts";
import { readCppFile, readCppFolder, sourcesIn, type Program } from "./cpp-program.ts";

const RELATIVE_IMPORT = /\b(?:from|import)\s*["'](\.\.?\/[^"']+)["']/g;

const isFolder = (path: string): boolean =>
  statSync(path, { throwIfNoEntry: false })?.isDirectory() ?? false;

/** Throws a UsageError if the path leads to no program. */
export function requireProgram(path: string): void {
  if (!isFolder(path)) readBytes(path);
  else if (sourcesIn(path).length === 0)
    throw new UsageError(`Cannot run ${path}: it is a folder, and has no .cpp file in it.`);
}

/** Throws an Error whose message finishes "Cannot read the program: …". */
export function readProgram(path: string): Program {
  if (isFolder(path)) return readCppFolder(path);
  if (isCppHeader(path)) throw new Error("it is a header. Name the .cpp file that has main");
  return isCppSource(path) ? readCppFile(path) : readTypeScript(path);
}

function readTypeScript(path: string): Program {
  const source = decodeText(readBytes(path));
  const file = basename(path);
  const modules: Record<string, string> = {};
  const pending = [[file, source]];
  for (const [importer, text] of pending) {
    for (const [, specifier] of text.matchAll(RELATIVE_IMPORT)) {
      const name = resolvePath(importer, specifier);
      const found = join(dirname(path), name);
      // A missing file is left for the machine, which reports it with its line.
      if (Object.hasOwn(modules, name) || !statSync(found, { throwIfNoEntry: false })?.isFile())
        continue;
      modules[name] = decodeText(readFileSync(found));
      pending.push([name, modules[name]]);
    }
  }
  return { source, file, modules };
}
