import type { Progress } from "../../compiler-status.ts";
import { fetchPart, WrongAnswer } from "./fetch-part.ts";
import type { PartStore } from "./part-store.ts";
import { bytesIn, partsOf, type Manifest, type Part, type ToolchainOf } from "./parts.ts";

const AT_ONCE = 3;
/** Before each further try at a part. Together they outlast a change of network. */
const PAUSES_MILLISECONDS = [500, 1000, 2000, 4000, 8000, 8000];

export interface Watch {
  signal?: AbortSignal;
  /** Not called if every part is in the store. */
  onProgress?(progress: Progress): void;
}

function pause(milliseconds: number, signal: AbortSignal): Promise<void> {
  return new Promise((resume) => {
    setTimeout(resume, milliseconds);
    signal.addEventListener("abort", () => resume(), { once: true });
  });
}

function explain(cause: unknown): Error {
  const reason = cause instanceof WrongAnswer ? cause.message : "the connection failed";
  const message = `The C++ compiler could not be downloaded: ${reason}. Try again, and it will go on from where it stopped.`;
  return new Error(message, { cause });
}

/** Fetches whatever the store lacks, and gives the two files, still gzipped. */
export async function download(
  manifest: Manifest,
  store: PartStore,
  watch: Watch = {},
  pauses = PAUSES_MILLISECONDS,
): Promise<ToolchainOf<Blob>> {
  const parts = partsOf(manifest);
  await store.keepOnly(parts);
  const blobs = new Map<Part, Blob | undefined>();
  for (const part of parts) blobs.set(part, await store.get(part));
  const received = new Map(parts.map((part) => [part, blobs.get(part)?.size ?? 0]));

  const ended = new AbortController();
  const { signal } = ended;
  const cancel = (): void => ended.abort(watch.signal?.reason);
  watch.signal?.throwIfAborted();
  watch.signal?.addEventListener("abort", cancel);

  function report(part: Part, bytesOfPart: number, isRetrying = false): void {
    received.set(part, bytesOfPart);
    const bytes = [...received.values()].reduce((sum, each) => sum + each);
    if (!signal.aborted) watch.onProgress?.({ bytes, allBytes: bytesIn(parts), isRetrying });
  }

  async function obtain(part: Part): Promise<Blob> {
    report(part, 0);
    for (let tries = 0; ; tries++) {
      // The browser's own cache helps where ours fails, but it may hold a wrong answer.
      const cache = tries === 0 ? "default" : "reload";
      try {
        const address = store.addressOf(part);
        return await fetchPart(address, part, { signal, cache }, (bytes) => report(part, bytes));
      } catch (error) {
        const most = error instanceof WrongAnswer ? 1 : pauses.length;
        if (signal.aborted || tries >= most) throw error;
        report(part, 0, true);
        await pause(pauses[tries], signal);
      }
    }
  }

  const queue = parts.filter((part) => !blobs.get(part));
  async function work(): Promise<void> {
    for (let part; !signal.aborted && (part = queue.shift());) {
      const blob = await obtain(part);
      await store.put(part, blob);
      // What is read back lies on the disk, and not in the tab's memory.
      blobs.set(part, (await store.get(part)) ?? blob);
    }
  }
  const workers = Array.from({ length: AT_ONCE }, work);
  await Promise.all(workers.map((done) => done.catch((error) => ended.abort(explain(error)))));
  watch.signal?.removeEventListener("abort", cancel);
  if (signal.aborted) throw signal.reason;
  await store.markWhole();
  const join = (list: Part[]): Blob => new Blob(list.flatMap((part) => blobs.get(part) ?? []));
  return { wasm: join(manifest.wasm), header: join(manifest.header) };
}
