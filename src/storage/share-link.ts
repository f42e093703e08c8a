/** The fragment of a share link: `v1.`, then JSON, deflated, in URL-safe Base64. */
import { nestsDeeperThan } from "./nesting.ts";

const VERSION = 1;
/** The machine's limit on source. */
const MAX_SHARED_BYTES = 200 * 1024;
/** Deflate expands at most about a thousandfold, so no piece can overshoot the limit by much. */
const PIECE = 256;
/** Room for a linked list as a call's argument. */
const MAX_DEPTH = 200;

const CUT_OFF =
  "This link is cut off or damaged. Some mail and chat programs shorten long links: " +
  "copy all of it, or ask for it again.";
const TOO_DEEP = `data that is nested more than ${MAX_DEPTH} levels deep`;
const TOO_LARGE = "This link holds more than 200 KB, which is more than a program may be.";

export function isShareFragment(fragment: string): boolean {
  return /^#?v\d+(\.|$)/.test(fragment);
}

/** Throws an Error with a message for the reader if there is too much for a link. */
export async function writeShareFragment(shared: object): Promise<string> {
  const text = JSON.stringify(shared);
  if (nestsDeeperThan(MAX_DEPTH, text)) throw new Error(`A link cannot hold ${TOO_DEEP}.`);
  const json = new Blob([text]);
  if (json.size > MAX_SHARED_BYTES) {
    throw new Error(
      `A link can hold 200 KB, and this comes to ${Math.ceil(json.size / 1024)} KB with its ` +
        "files. Remove a file, or download the code and send that.",
    );
  }
  // The zlib wrapper's checksum is what tells a damaged link from a sound one.
  const deflated = new Response(json.stream().pipeThrough(new CompressionStream("deflate")));
  const bytes = new Uint8Array(await deflated.arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return `v${VERSION}.${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

/** Gives data that is still to be checked. Throws an Error with a message for the reader. */
export async function readShareFragment(fragment: string): Promise<unknown> {
  // Mail wraps long lines, and a sentence's last punctuation is often taken for part of the link.
  const cleaned = fragment.replace(/\s|%20|%0A|%0D/gi, "");
  const [, version, payload = ""] = /^#?v(\d+)\.?([\w-]*)/.exec(cleaned) ?? [];
  if (Number(version) > VERSION) {
    throw new Error("This link comes from a later edition of the book. Try reloading the page.");
  }
  const json = await inflate(payload).catch((cause: unknown) => {
    throw new Error(cause instanceof TooLarge ? TOO_LARGE : CUT_OFF, { cause });
  });
  if (nestsDeeperThan(MAX_DEPTH, json)) throw new Error(`This link holds ${TOO_DEEP}.`);
  try {
    return JSON.parse(json);
  } catch (cause) {
    throw new Error(CUT_OFF, { cause });
  }
}

class TooLarge extends Error {}

async function inflate(payload: string): Promise<string> {
  if (payload.length > 2 * MAX_SHARED_BYTES) throw new TooLarge();
  const binary = atob(payload.replaceAll("-", "+").replaceAll("_", "/"));
  const bytes = Uint8Array.from(binary, (character) => character.charCodeAt(0));
  let offset = 0;
  const pieces = new ReadableStream<BufferSource>({
    pull(controller) {
      if (offset >= bytes.length) controller.close();
      else controller.enqueue(bytes.subarray(offset, (offset += PIECE)));
    },
  });
  const reader = pieces.pipeThrough(new DecompressionStream("deflate")).getReader();
  const chunks: BlobPart[] = [];
  let size = 0;
  for (let next = await reader.read(); !next.done; next = await reader.read()) {
    size += next.value.length;
    if (size > MAX_SHARED_BYTES) {
      reader.cancel().catch(() => undefined);
      throw new TooLarge();
    }
    chunks.push(next.value);
  }
  return new Blob(chunks).text();
}
