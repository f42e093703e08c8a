import { readdirSync, readFileSync, statSync } from "node:fs";
import { basename, dirname, isAbsolute, join, parse, relative, resolve, sep } from "node:path";
import { checkFileSize, decodeText, MAX_FILE_BYTES } from "../library/decode-text.ts";
import { hasMain, localIncludes } from "../machine/cpp/compiler/source/outline.ts";
import { isCppHeader, isCppSource, type RunRequest } from "../machine/request.ts";

export type Program = Pick<RunRequest, "source" | "file" | "modules" | "files">;

const MAX_FILES = 200;

/** Nothing else is read, so a program cannot have the compiler quote some other file on the disk. */
const isCode = (name: string): boolean =>
  isCppSource(name) || isCppHeader(name) || /\.(tpp|ipp|inl|tem|template)$/i.test(name);

const isFile = (path: string): boolean =>
  statSync(path, { throwIfNoEntry: false })?.isFile() ?? false;

/** Without the hidden ones, such as those that a Mac adds to an archive. */
function filesIn(folder: string): string[] {
  const names = readdirSync(folder).filter((name) => !name.startsWith("."));
  return names
    .sort()
    .map((name) => resolve(folder, name))
    .filter(isFile);
}

function readText(path: string): string {
  try {
    checkFileSize(statSync(path).size);
    return decodeText(readFileSync(path));
  } catch (cause) {
    throw new Error(`${basename(path)}: ${(cause as Error).message}`, { cause });
  }
}

/** `pet.cpp` for `pet.h`, unless that is a program of its own. */
function definitionsOf(header: string): string[] {
  const stemOf = (path: string): string => parse(path).name.toLowerCase();
  return filesIn(dirname(header)).filter(
    (path) => isCppSource(path) && stemOf(path) === stemOf(header) && !hasMain(readText(path)),
  );
}

/** These files, of which the first is the main one, with all that they include. */
function gather(paths: string[]): Program {
  const texts = new Map(paths.map((path) => [path, readText(path)]));
  for (const [path, text] of texts) {
    // A missing file is left for the compiler, which reports it with its line.
    const included = localIncludes(text)
      .filter((name) => isCode(name) && !isAbsolute(name))
      .map((name) => join(dirname(path), name))
      .filter(isFile);
    for (const found of [...included, ...included.filter(isCppHeader).flatMap(definitionsOf)])
      if (!texts.has(found)) texts.set(found, readText(found));
    if (texts.size > MAX_FILES) throw new Error(`it has more than ${MAX_FILES} files`);
  }
  let root = dirname(paths[0]);
  while ([...texts.keys()].some((path) => relative(root, path).startsWith(`..${sep}`)))
    root = dirname(root);
  const [[file, source], ...others] = Array.from(texts, ([path, text]) => [
    relative(root, path).replaceAll(sep, "/"),
    text,
  ]);
  return { source, file, modules: Object.fromEntries(others) };
}

/** Throws an Error whose message finishes "Cannot read the program: …". */
export function readCppFile(path: string): Program {
  return gather([resolve(path)]);
}

/** Not those in its subfolders, where IDEs keep programs of their own. */
export const sourcesIn = (folder: string): string[] => filesIn(folder).filter(isCppSource);

/** What is not text, such as a compiled program, is left out. */
function dataFilesIn(folder: string): Record<string, string> {
  const files: [string, string][] = [];
  let size = 0;
  for (const path of filesIn(folder).filter((path) => !isCode(path))) {
    try {
      const text = readText(path);
      files.push([basename(path), text]);
      size += text.length;
    } catch {
      continue;
    }
    if (size > MAX_FILE_BYTES) throw new Error("its files of data come to over 20 MB");
  }
  return Object.fromEntries(files);
}

/** The folder's .cpp files as one program, which can open its other files. Throws as `readCppFile` does. */
export function readCppFolder(folder: string): Program {
  const sources = sourcesIn(folder);
  if (sources.length > MAX_FILES) throw new Error(`it has more than ${MAX_FILES} files`);
  const mains = sources.filter((path) => hasMain(readText(path)));
  if (mains.length > 1) {
    const [first, second] = mains.map((path) => basename(path));
    throw new Error(
      `a folder is one program, but both ${first} and ${second} have a main. Name the one to run`,
    );
  }
  return { ...gather([...new Set([...mains, ...sources])]), files: dataFilesIn(folder) };
}
