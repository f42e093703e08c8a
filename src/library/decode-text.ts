export const MAX_FILE_BYTES = 20 * 1024 * 1024;

/** Control characters that no text file holds. Tabs, line ends, form feeds and escapes are fine. */
// eslint-disable-next-line no-control-regex -- finding them is the point
const BINARY = /[\x00-\x08\x0e-\x19\x1c-\x1f]/;

/** Lets a caller refuse a file by its size, before reading it. */
export function checkFileSize(bytes: number): void {
  if (bytes > MAX_FILE_BYTES) throw new Error("it is over 20 MB");
}

function decode(bytes: Uint8Array): string {
  const startsWith = (...mark: number[]) => mark.every((byte, i) => bytes[i] === byte);
  if (startsWith(0xff, 0xfe)) return new TextDecoder("utf-16le").decode(bytes);
  if (startsWith(0xfe, 0xff)) return new TextDecoder("utf-16be").decode(bytes);
  if (startsWith(0xef, 0xbb, 0xbf)) return new TextDecoder("utf-8").decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1252").decode(bytes);
  }
}

/**
 * The text of a file as people save it: UTF-8, UTF-16 with a byte-order mark, or else
 * Windows-1252. The result has `\n` line ends and no byte-order mark.
 *
 * Throws for a file that is not plain text. The message finishes the sentence "Cannot read NAME:".
 */
export function decodeText(bytes: Uint8Array): string {
  checkFileSize(bytes.length);
  const text = decode(bytes);
  if (text.startsWith("{\\rtf")) throw new Error("it is rich text: save it as plain text");
  if (text.startsWith("%PDF-") || BINARY.test(text)) throw new Error("it is not a text file");
  // Files that were joined together keep their byte-order marks in the middle.
  return text.replaceAll("\ufeff", "").replace(/\r\n|[\r\u0085\u2028\u2029]/g, "\n");
}
