/** A file that is read only when it is wanted, so that a class is never in memory all at once. */
export interface InputFile {
  /** With forward slashes. */
  path: string;
  /** In a zip, only what the zip claims. */
  size: number;
  /** Throws past `most` bytes. Any error's message finishes the sentence "Cannot read NAME:". */
  read(most: number): Promise<Uint8Array>;
  /** Absent inside a zip, where a file can only be read from its start. */
  slice?: Slice;
}

export type Slice = (from: number, to: number) => Promise<Uint8Array>;

export const MEGABYTE = 2 ** 20;

export function sizeInWords(bytes: number): string {
  if (bytes < MEGABYTE) return `${Math.round(bytes / 1000)} KB`;
  const megabytes = bytes / MEGABYTE;
  return megabytes < 1024 ? `${Math.round(megabytes)} MB` : `${(megabytes / 1024).toFixed(1)} GB`;
}

/** A Mac writes an accent apart from its letter, and Windows may write a backslash. */
export const tidyPath = (path: string): string => path.replaceAll("\\", "/").normalize();

export const nameOf = (path: string): string => path.slice(path.lastIndexOf("/") + 1);

export function inputFile(path: string, size: number, slice: Slice): InputFile {
  async function read(most: number): Promise<Uint8Array> {
    if (size > most) throw new Error(`it is over ${sizeInWords(most)}`);
    return slice(0, size);
  }
  return { path: tidyPath(path), size, read, slice };
}

export const fileOfBytes = (path: string, bytes: Uint8Array): InputFile =>
  inputFile(path, bytes.length, async (from, to) => bytes.subarray(from, to));

/** Whether a name in a folder is one of those that operating systems leave there. */
export function isClutter(name: string): boolean {
  return /^(\.(?!\.?$)|__MACOSX$|Thumbs\.db$|desktop\.ini$)/i.test(name);
}

export const causeOf = (error: unknown): string =>
  (error instanceof Error ? error.message : String(error)).replace(/\.$/, "");
