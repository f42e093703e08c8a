import { signal } from "@preact/signals";
import { checkFileSize, decodeText } from "../../../library/decode-text.ts";

/** The student's own files, by name. Every exercise on the page can read them, until it is left. */
export const ownFiles = signal<Record<string, string>>({});

/** Throws an error that names the file and the cause, and then nothing has changed. */
export async function addOwnFile(file: File): Promise<void> {
  try {
    checkFileSize(file.size);
    const text = decodeText(new Uint8Array(await file.arrayBuffer()));
    // On the computer that saved it, `getline` would leave out these line ends too.
    ownFiles.value = { ...ownFiles.value, [file.name]: text.replace(/\r\n?/g, "\n") };
  } catch (cause) {
    throw new Error(`Cannot read ${file.name}: ${(cause as Error).message}.`, { cause });
  }
}
