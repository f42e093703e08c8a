import { checkFileSize, decodeText } from "../../../library/decode-text.ts";
import type { SourceFile } from "../rules/notebook.ts";

/** Throws an Error whose message finishes the sentence "Cannot read NAME: ...". */
export async function readTextFile(file: File): Promise<string> {
  checkFileSize(file.size);
  return decodeText(new Uint8Array(await file.arrayBuffer()));
}

export const CPP_FILES = ".cpp,.cc,.cxx,.h,.hpp,.hh,.hxx";

/** Throws an Error with a message for the reader. */
export function readSourceFiles(files: File[]): Promise<SourceFile[]> {
  return Promise.all(
    files.map(async (file) => ({
      name: file.name,
      text: await readTextFile(file).catch((cause: Error) => {
        throw new Error(`Cannot open ${file.name}: ${cause.message}.`, { cause });
      }),
    })),
  );
}
