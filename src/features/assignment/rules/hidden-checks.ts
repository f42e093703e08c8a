/** Loads hidden checks from their text, in the same way on the command line and on a page. */
import { loadChecksLibrary, type Check } from "../../exercise/index.ts";
import type { Assignment } from "./assignment.ts";

/** In a course's root. For messages: course/hidden-folder.ts has the folder itself. */
export const HIDDEN_FOLDER = "hidden-checks";

/** No student's answer has such a name, so none can be run as a check by mistake. */
export const hiddenFileOf = (exercise: string): string => `${exercise}.checks.ts`;

/** The names of the files without which an assignment cannot be marked. */
export const hiddenFilesOf = ({ parts }: Assignment): string[] =>
  parts.filter((part) => part.hasHiddenChecks).map(({ id }) => hiddenFileOf(id));

type Exports = Record<string, unknown>;
type Body = (require: (specifier: string) => object, exports: Exports) => void;

/** Imports a module from its text. A page may use only a `blob:` address, and Node only `data:`. */
export type Importer = (code: string) => Promise<{ default: Body }>;

const LIBRARY = "stepbook/checks";

async function loadFile(
  name: string,
  files: ReadonlyMap<string, string>,
  importText: Importer,
  importers: string[] = [],
): Promise<Exports> {
  const text = files.get(name);
  if (text === undefined) throw new Error(`It imports ${name}, which is not among the files.`);
  if (importers.includes(name)) throw new Error(`${name} imports itself, in a circle.`);
  const { transform } = await import("sucrase");
  const { code } = transform(text, { transforms: ["typescript", "imports"], filePath: name });
  const imported = new Map([[LIBRARY, await loadChecksLibrary()]]);
  for (const [, specifier] of code.matchAll(/= require\('([^']+)'\)/g)) {
    if (specifier === LIBRARY) continue;
    const sibling = /^\.\/([^/]+?)(\.ts)?$/.exec(specifier)?.[1];
    if (!sibling)
      throw new Error(
        `It imports "${specifier}", but may import only "${LIBRARY}" and files beside it.`,
      );
    imported.set(
      specifier,
      await loadFile(`${sibling}.ts`, files, importText, [...importers, name]),
    );
  }
  const body = await importText(`export default function (require, exports) {${code}\n}`);
  const exports: Exports = {};
  body.default((specifier) => imported.get(specifier) ?? {}, exports);
  return exports;
}

const isCheck = (value: unknown): value is Check =>
  typeof (value as Partial<Check> | undefined)?.body === "function";

/** `files` are the folder's, by name. Throws an Error that names the file and its fault. */
export async function readHiddenFile(
  exercise: string,
  files: ReadonlyMap<string, string>,
  importText: Importer,
): Promise<Check[]> {
  const name = hiddenFileOf(exercise);
  try {
    const { checks } = await loadFile(name, files, importText);
    if (Array.isArray(checks) && checks.length > 0 && checks.every(isCheck)) return checks;
    throw new Error("It must say export const checks = [check(...)].");
  } catch (cause) {
    throw new Error(`${name} cannot be used. ${(cause as Error).message}`, { cause });
  }
}

/** Call it for an exercise whose file is at hand: marks made without it would differ, unseen. */
export function requireListed({ id, parts }: Assignment, exercise: string): void {
  if (!parts.some((part) => part.id === exercise && !part.hasHiddenChecks)) return;
  const problem = `There is a ${hiddenFileOf(exercise)}, but the assignment "${id}" does not use it.`;
  throw new Error(`${problem} List ${exercise} under its hiddenChecks, or put the file aside.`);
}

/** By the id of each part that has some. Throws if any are missing, as the marks would differ. */
export async function readHiddenChecks(
  assignment: Assignment,
  files: ReadonlyMap<string, string>,
  importText: Importer,
): Promise<Map<string, Check[]>> {
  const missing = hiddenFilesOf(assignment).filter((name) => !files.has(name));
  if (missing.length > 0)
    throw new Error(
      `"${assignment.title}" is marked with hidden checks, and these are missing: ${missing.join(", ")}.`,
    );
  const hidden = new Map<string, Check[]>();
  for (const { id } of assignment.parts.filter((part) => files.has(hiddenFileOf(part.id)))) {
    requireListed(assignment, id);
    hidden.set(id, await readHiddenFile(id, files, importText));
  }
  return hidden;
}
