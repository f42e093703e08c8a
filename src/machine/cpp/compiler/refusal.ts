import { SOURCE_BYTES } from "../../limits.ts";
import type { Compilation, SourceFiles } from "./compiler.ts";
import { byteLength, normalPath } from "./source/text.ts";

export const MOST_FILES = 50;

/** Why a program cannot be given to Clang, if it cannot. */
function faultOf(files: SourceFiles): string | undefined {
  const paths = Object.keys(files);
  if (paths.length > MOST_FILES)
    return `The program has ${paths.length} files, and the limit is ${MOST_FILES}.`;
  const bytes = Object.values(files).reduce((sum, text) => sum + byteLength(text), 0);
  if (bytes > SOURCE_BYTES)
    return `The program is ${Math.ceil(bytes / 1000)} KB long, and the limit is ${SOURCE_BYTES / 1000} KB.`;
  const odd = paths.find((path) => path !== normalPath(path) || /^\.\.\/|\p{Cc}/u.test(path));
  return odd && `\`${odd}\` cannot be a file's name. Give its path within the program's folder.`;
}

/** This needs no Clang, so nobody downloads that only to be refused. */
export function refusalOf(files: SourceFiles): Compilation | undefined {
  const message = faultOf(files);
  if (!message) return undefined;
  const [file] = Object.keys(files);
  return { modules: [], problems: [{ kind: "syntax", file, line: 1, message }], warnings: [] };
}
