import type { Chunk } from "../trace/log.ts";
import type { PackedOutcome } from "./copies.ts";
import type { RunRequest } from "./request.ts";

/** All that the machine knows of a language. Each has a folder, whose `index.ts` makes one. */
export interface Language {
  /** Fetches what every run needs. Asking again costs nothing. */
  load(): Promise<unknown>;
  /** One run, in the calling thread. Rejects only for a fault that is not the program's. */
  execute(request: RunRequest, listener: Listener): Promise<PackedOutcome>;
}

export interface Listener {
  onChunk(chunk: Chunk): void;
  /** Told once the sandbox is ready. */
  onStart?(): void;
  /** Told when another sandbox must be loaded. `onStart` follows again. */
  onRestart?(): void;
  /** Wants the first steps as soon as there are any. */
  isWatched?: boolean;
}

/** Reads a file of an installed package, named as an import would name it. */
export type ReadPackageFile = (specifier: string) => Promise<Uint8Array>;
