import { checkFileSize, decodeText } from "../../../library/decode-text.ts";

/** Throws an Error whose message finishes the sentence "Cannot read NAME: ...". */
export async function readTextFile(file: File): Promise<string> {
  checkFileSize(file.size);
  return decodeText(new Uint8Array(await file.arrayBuffer()));
}
