import { isCppSource } from "../../../request.ts";
import type { SourceFiles } from "../compiler.ts";
import { codeOf, normalPath } from "./text.ts";

/** A stretch of code, without comments or strings, and the library header included after it. */
export interface Passage {
  code: string;
  header?: string;
}

/** A source file with all that it includes. `#if` is not followed, so this errs towards more. */
export interface Unit {
  file: string;
  files: SourceFiles;
  passages: Passage[];
}

/** It declares the whole library. */
export const EVERY_HEADER = "bits/stdc++.h";

const INCLUDE = /^[^\S\r\n]*#[ \t]*include[ \t]*(.*)/gm;

function unitOf(file: string, all: SourceFiles, codes: Map<string, string>): Unit {
  const files = new Map<string, string>();
  const passages: Passage[] = [];

  function read(path: string): void {
    if (files.has(path)) return;
    const [text, code] = [all[path]!, codes.get(path)!];
    files.set(path, text);
    let from = 0;
    for (const { 0: directive, 1: rest, index } of code.matchAll(INCLUDE)) {
      const end = index + directive.length;
      const [, opener, name] = /^(["<])(.*?)[">]/.exec(text.slice(end - rest!.length, end)) ?? [];
      const own = normalPath(`${path}/../${name}`);
      const isOwn = opener === '"' && codes.has(own);
      // Where a macro gives the name, it may be any file at all.
      const header = isOwn ? undefined : (name ?? EVERY_HEADER);
      passages.push({ code: code.slice(from, index), header });
      from = end;
      if (isOwn) read(own);
      else if (name === undefined)
        Object.keys(all)
          .filter((other) => !isCppSource(other))
          .forEach(read);
    }
    passages.push({ code: code.slice(from) });
  }

  read(file);
  return { file, files: Object.fromEntries(files), passages };
}

/** The first file, and every other source file that none includes, as a template's often is. */
export function unitsOf(files: SourceFiles): Unit[] {
  const codes = new Map(Object.entries(files).map(([path, text]) => [path, codeOf(text)]));
  const paths = Object.keys(files);
  const sources = paths.filter(isCppSource);
  const units = sources.map((path) => unitOf(path, files, codes));
  const isIncluded = (unit: Unit) =>
    units.some((other) => other !== unit && unit.file in other.files);
  return units.filter((unit, at) => at === 0 || !isIncluded(unit));
}
