/**
 * Lists a zip from its central directory, and inflates one file at a time. fflate's own readers will
 * not do: `unzip` needs the whole archive in memory and trusts the sizes that it claims, and `Unzip`
 * takes a student's zip inside Moodle's for the end of the entry. Offsets are those of PKWARE's APPNOTE.
 */
import { Inflate } from "fflate";
import { crc32 } from "./crc.ts";
import { isClutter, MEGABYTE, sizeInWords, tidyPath } from "./input-file.ts";
import type { InputFile, Slice } from "./input-file.ts";

/** A zip inside another has to be held in memory. */
export const INNER_ZIP_BYTES = 100 * MEGABYTE;
const DIRECTORY_BYTES = 64 * MEGABYTE;

const [END, END_64_LOCATOR, ENTRY] = [0x06054b50, 0x07064b50, 0x02014b50];
const [END_BYTES, LOCATOR_BYTES, COMMENT_BYTES] = [22, 20, 0xffff];
/** Stands for a number that is given in 64 bits elsewhere. */
const ELSEWHERE = 0xffffffff;
const [STORED, DEFLATED] = [0, 8];
const READ_BYTES = 256 * 1024;
/** Deflate expands about a thousandfold at most, which bounds how far a limit is overshot. */
const PUSH_BYTES = 4096;

const DAMAGED = "it is cut off or damaged";

const CP437 =
  "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛┐" +
  "└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■\u00a0";

interface Entry {
  name: string;
  isEncrypted: boolean;
  method: number;
  crc: number;
  size: number;
  packedSize: number;
  offset: number;
}

export const isZipName = (path: string): boolean => /\.zip$/i.test(path);

const viewOf = (bytes: Uint8Array) => new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
const long = (view: DataView, at: number): number => Number(view.getBigUint64(at, true));

/** Canvas and macOS write UTF-8 without the flag that says so. */
function decodeName(bytes: Uint8Array): string {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return Array.from(bytes, (byte) => CP437[byte - 128] ?? String.fromCharCode(byte)).join("");
  }
}

async function readDirectory(slice: Slice, size: number): Promise<Uint8Array> {
  const tail = viewOf(
    await slice(Math.max(0, size - LOCATOR_BYTES - END_BYTES - COMMENT_BYTES), size),
  );
  let at = tail.byteLength - END_BYTES;
  while (at >= 0 && tail.getUint32(at, true) !== END) at--;
  if (at < 0) throw new Error("it is cut off, or is not a zip file");
  let [length, offset] = [tail.getUint32(at + 12, true), tail.getUint32(at + 16, true)];
  if (at >= LOCATOR_BYTES && tail.getUint32(at - LOCATOR_BYTES, true) === END_64_LOCATOR) {
    const place = long(tail, at - 12);
    if (place > size) throw new Error(DAMAGED);
    const end = viewOf(await slice(place, place + 56));
    [length, offset] = [long(end, 40), long(end, 48)];
  }
  if (offset + length > size) throw new Error(DAMAGED);
  if (length > DIRECTORY_BYTES) throw new Error("it holds too many files");
  return slice(offset, offset + length);
}

/** Those that did not fit in 32 bits follow one another in the extra field numbered 1. */
function widened(numbers: number[], extra: DataView): number[] {
  let at = 0;
  return numbers.map((number, index) => {
    if (number !== ELSEWHERE) return number;
    while (extra.getUint16(at, true) !== 1) at += 4 + extra.getUint16(at + 2, true);
    const before = numbers.slice(0, index).filter((each) => each === ELSEWHERE).length;
    return long(extra, at + 4 + 8 * before);
  });
}

function* entriesIn(directory: Uint8Array): Generator<Entry> {
  const view = viewOf(directory);
  for (let at = 0; at < directory.length;) {
    const short = (field: number) => view.getUint16(at + field, true);
    const word = (field: number) => view.getUint32(at + field, true);
    if (word(0) !== ENTRY) throw new Error(DAMAGED);
    const nameEnd = at + 46 + short(28);
    const extra = viewOf(directory.subarray(nameEnd, nameEnd + short(30)));
    const [size, packedSize, offset] = widened([word(24), word(20), word(42)], extra);
    const name = tidyPath(decodeName(directory.subarray(at + 46, nameEnd)));
    const isEncrypted = (short(8) & 1) === 1;
    yield { name, isEncrypted, method: short(10), crc: word(16), size, packedSize, offset };
    at = nameEnd + short(30) + short(32);
  }
}

async function inflate(slice: Slice, from: number, to: number, most: number): Promise<Uint8Array> {
  const chunks: Uint8Array[] = [];
  let length = 0;
  const inflater = new Inflate((chunk) => {
    chunks.push(chunk);
    length += chunk.length;
  });
  for (let at = from; at < to && length <= most; at += READ_BYTES) {
    const packed = await slice(at, Math.min(to, at + READ_BYTES));
    for (let part = 0; part < packed.length && length <= most; part += PUSH_BYTES) {
      try {
        inflater.push(packed.subarray(part, part + PUSH_BYTES), at + part + PUSH_BYTES >= to);
      } catch (cause) {
        throw new Error(DAMAGED, { cause });
      }
    }
  }
  if (length > most) throw new Error(`it unpacks to over ${sizeInWords(most)}`);
  const whole = new Uint8Array(length);
  chunks.reduce((at, chunk) => (whole.set(chunk, at), at + chunk.length), 0);
  return whole;
}

async function readEntry(slice: Slice, entry: Entry, most: number): Promise<Uint8Array> {
  const { method, size, packedSize, offset } = entry;
  if (entry.isEncrypted) throw new Error("it is locked with a password");
  if (method !== STORED && method !== DEFLATED)
    throw new Error("it is compressed in an unusual way. Unzip it, and zip it again");
  // What does not compress grows a little.
  if (size > most || packedSize > most * 1.01)
    throw new Error(`it unpacks to over ${sizeInWords(most)}`);
  const header = viewOf(await slice(offset, offset + 30));
  if (header.byteLength < 30) throw new Error(DAMAGED);
  const from = offset + 30 + header.getUint16(26, true) + header.getUint16(28, true);
  const to = from + packedSize;
  const bytes = method === STORED ? await slice(from, to) : await inflate(slice, from, to, most);
  if (crc32(bytes) !== entry.crc) throw new Error(DAMAGED);
  return bytes;
}

/** The files in a zip, as if it were a folder. Nothing is inflated until it is read. */
export async function filesInZip(zip: InputFile, mostFiles: number): Promise<InputFile[]> {
  const held = zip.slice ? new Uint8Array() : await zip.read(INNER_ZIP_BYTES);
  const slice: Slice = zip.slice ?? (async (from, to) => held.subarray(from, to));
  const files: InputFile[] = [];
  try {
    for (const entry of entriesIn(await readDirectory(slice, zip.slice ? zip.size : held.length))) {
      const { name, size } = entry;
      if (name.endsWith("/") || name.split("/").some(isClutter)) continue;
      const read = (most: number) => readEntry(slice, entry, most);
      if (files.push({ path: `${zip.path}/${name}`, size, read }) > mostFiles)
        throw new Error(`it holds over ${mostFiles.toLocaleString("en")} files`);
    }
  } catch (cause) {
    throw cause instanceof RangeError ? new Error(DAMAGED, { cause }) : cause;
  }
  return files;
}
