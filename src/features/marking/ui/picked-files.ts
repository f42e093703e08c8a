import { inputFile, isClutter, type InputFile } from "../rules/files/input-file.ts";

export interface Picked {
  /** With the names of the folders that were dropped, which may be all that tells files apart. */
  path: string;
  file: File;
}

export const picked = (file: File): Picked => ({ path: file.name, file });

export const inputOf = ({ path, file }: Picked): InputFile =>
  inputFile(
    path,
    file.size,
    async (from, to) => new Uint8Array(await file.slice(from, to).arrayBuffer()),
  );

/** The files of a folder that was chosen, less those that an operating system left in it. */
export function pickedInFolder(files: File[]): Picked[] {
  return files
    .map((file) => ({ path: file.webkitRelativePath || file.name, file }))
    .filter(({ path }) => !path.split("/").slice(1).some(isClutter));
}

export const keyOf = ({ path, file }: Picked) => `${file.size} ${file.lastModified} ${path}`;

/** A file that is brought twice is marked once. */
export function addFiles(old: Picked[], added: Picked[]): Picked[] {
  const keys = new Set(added.map(keyOf));
  return [...old.filter((each) => !keys.has(keyOf(each))), ...added];
}

async function filesIn(entry: FileSystemEntry): Promise<Picked[]> {
  if (entry.isFile) {
    const file = await new Promise<File>((...to) => (entry as FileSystemFileEntry).file(...to));
    return [{ path: entry.fullPath.slice(1), file }];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const found: Picked[] = [];
  // A folder is listed about a hundred entries at a time.
  for (;;) {
    const entries = await new Promise<FileSystemEntry[]>((...to) => reader.readEntries(...to));
    if (entries.length === 0) return found;
    for (const inner of entries) if (!isClutter(inner.name)) found.push(...(await filesIn(inner)));
  }
}

/** Call it while the drop is being handled: its items are gone afterwards. */
export async function droppedFiles({ items }: DataTransfer): Promise<Picked[]> {
  const lists = [...items].map((item) => {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
    if (entry?.isDirectory) return filesIn(entry);
    return file ? [picked(file)] : [];
  });
  return (await Promise.all(lists)).flat();
}
