import type { Spawn } from "../../../../machine/remote.ts";
import { webWorker } from "../../../../machine/web-worker.ts";

/** What a game's worker reports of a long job. */
export interface Progress {
  label: string;
  /** From 0 to 1, where that is known. */
  share?: number;
}

export const gameWorker = (create: () => Worker): Spawn =>
  webWorker(create, "Part of the game could not load. Check your connection.");
