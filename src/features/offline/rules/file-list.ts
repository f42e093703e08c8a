export const FILE_LIST = "offline-files.json";
export const WORKER = "offline-worker.js";

export interface ListedFile {
  /** Its address from the book's root. A page's is its folder's. */
  path: string;
  bytes: number;
  /** The start of its SHA-256, in hexadecimal. */
  hash: string;
}

/** Every file of one build. */
export interface FileList {
  version: string;
  files: ListedFile[];
}

export function sizeOf({ files }: FileList): number {
  return files.reduce((sum, { bytes }) => sum + bytes, 0);
}
