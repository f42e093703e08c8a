import { readFileSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { decodeText } from "../library/decode-text.ts";
import { resolvePath } from "../machine/typescript/compile/link.ts";
import type { RunRequest } from "../machine/request.ts";
import { readBytes } from "./command.ts";

const RELATIVE_IMPORT = /\b(?:from|import)\s*["'](\.\.?\/[^"']+)["']/g;

/** Throws an Error whose message finishes "Cannot read NAME: …" if the file is not text. */
export function readProgramFile(path: string): Pick<RunRequest, "source" | "file" | "modules"> {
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
