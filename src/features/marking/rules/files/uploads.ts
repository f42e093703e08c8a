/** Sorts whatever an instructor brings into what each student sent, without reading any of it. */
import { oneLine } from "../names.ts";
import { causeOf, nameOf, type InputFile } from "./input-file.ts";
import { readLmsPath, type LmsFile, type Sender } from "./lms-names.ts";
import { filesInZip, isZipName } from "./zip.ts";

const DOWNLOAD_FILES = 200_000;

export interface Upload {
  sender: Sender;
  /** By the LMS's marker, which does not say how late. */
  isLate: boolean;
  /** Under the student's own names for them. */
  files: UploadedFile[];
}

export interface UploadedFile extends InputFile {
  /** Greater for a later upload. */
  upload?: number;
}

/** A zip with no student's name on it is as good as a folder. */
async function unpacked(file: InputFile, isAlone: boolean): Promise<InputFile[]> {
  const isStudents = readLmsPath(file.path) !== undefined;
  if (!isZipName(file.path) || (isStudents && !isAlone)) return [file];
  try {
    const inside = await filesInZip(file, DOWNLOAD_FILES);
    // A whole download may have a name such as cs_101_2027_hw3.zip.
    return !isStudents || inside.some(({ path }) => readLmsPath(path)) ? inside : [file];
  } catch (cause) {
    if (isAlone) throw new Error(`Cannot read ${file.path}: ${causeOf(cause)}.`, { cause });
    return [file];
  }
}

/** Below the folders that they all share, each folder or file is one student's. */
function byFolder(files: InputFile[], wanted: string[]): LmsFile[] {
  const paths = files.map(({ path }) => path.split("/"));
  let depth = 0;
  const isShared = (parts: string[]) =>
    parts.length > depth + 1 && parts[depth] === paths[0][depth];
  while (paths.length > 0 && paths.every(isShared)) depth++;
  const names = wanted.map((name) => name.toLowerCase());
  const isOneStudent = paths.some((parts) => names.includes(parts[depth].toLowerCase()));
  return paths.map((parts) => {
    const at = isOneStudent ? depth - 1 : depth;
    const id = oneLine(parts[at] ?? "") || "files";
    const isFolder = at < parts.length - 1;
    // A student chose the name of their zip.
    const source = isFolder && !isZipName(id) ? "folder" : "file";
    const path = parts.slice(isFolder ? at + 1 : at).join("/");
    return { sender: { source, id, name: id, prefix: `${id}_` }, path, isLate: false, upload: 0 };
  });
}

/** `wanted` are the names of the assignment's files. Throws if the only file is a broken zip. */
export async function gatherUploads(given: InputFile[], wanted: string[]): Promise<Upload[]> {
  const lists: InputFile[][] = [];
  for (const file of given) lists.push(await unpacked(file, given.length === 1));
  const files = lists.flat();
  const named = files.map(({ path }) => readLmsPath(path));
  const loose = files.filter((_, at) => !named[at]);
  const strays = byFolder(loose, wanted).values();
  const placed = files.map((file, at) => ({ file, ...(named[at] ?? strays.next().value!) }));
  const bySender = Map.groupBy(placed, ({ sender }) => `${sender.source} ${sender.id}`);
  return [...bySender.values()].map((own) => {
    const { sender, isLate } = own.reduce((a, b) => (b.upload >= a.upload ? b : a));
    return {
      sender: { ...sender, name: oneLine(sender.name) },
      isLate,
      files: own.map(({ file, path, upload }) => ({
        ...file,
        path: path || nameOf(file.path),
        upload,
      })),
    };
  });
}
