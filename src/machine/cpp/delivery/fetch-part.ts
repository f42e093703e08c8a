import type { Part } from "./parts.ts";

/** A connection that has dropped does not always say so. */
const SILENCE_MILLISECONDS = 20_000;

/** The host answered, but not with the part. Asking again soon is unlikely to help. */
export class WrongAnswer extends Error {}

/** Shared, as a buffer for each part would still be uncollected when the compiler needs the room. */
let joined = new Uint8Array();

async function isIntact(chunks: Uint8Array[], { hash, bytes }: Part): Promise<boolean> {
  // A page that came by plain http has no digests. There gzip's own checksum must do.
  if (!crypto.subtle) return true;
  if (joined.length < bytes) joined = new Uint8Array(bytes);
  let at = 0;
  for (const chunk of chunks) {
    joined.set(chunk, at);
    at += chunk.length;
  }
  // `digest` takes its copy before it returns.
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", joined.subarray(0, bytes)));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0"))
    .join("")
    .startsWith(hash);
}

/** One try at one part. `onBytes` is told how much of it has come. */
export async function fetchPart(
  address: string,
  part: Part,
  { signal, cache }: { signal: AbortSignal; cache: RequestCache },
  onBytes: (bytes: number) => void,
): Promise<Blob> {
  const attempt = new AbortController();
  const abandon = (): void => attempt.abort();
  let timer = setTimeout(abandon, SILENCE_MILLISECONDS);
  signal.addEventListener("abort", abandon);
  try {
    signal.throwIfAborted();
    const response = await fetch(address, { cache, signal: attempt.signal });
    const { ok, status, headers, body } = response;
    const isBusy = status >= 500 || status === 408 || status === 429;
    if (isBusy) throw new Error(`The host answered ${status}.`);
    if (!ok || !body) throw new WrongAnswer(`the host answered ${status}`);

    const chunks: Uint8Array<ArrayBuffer>[] = [];
    let bytes = 0;
    const reader = body.getReader();
    while (bytes <= part.bytes) {
      const { value } = await reader.read();
      if (!value) break;
      clearTimeout(timer);
      timer = setTimeout(abandon, SILENCE_MILLISECONDS);
      chunks.push(value);
      onBytes(Math.min((bytes += value.length), part.bytes));
    }
    if (bytes === part.bytes && (await isIntact(chunks, part))) return new Blob(chunks);
    if (headers.get("Content-Type")?.startsWith("text/html"))
      throw new WrongAnswer(
        "a web page came in its place, perhaps one for signing in to a network",
      );
    throw bytes < part.bytes ? new Error("It was cut short.") : new WrongAnswer("it came damaged");
  } finally {
    clearTimeout(timer);
    signal.removeEventListener("abort", abandon);
    abandon();
  }
}
