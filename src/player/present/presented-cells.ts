import { signal } from "@preact/signals";

/** The ids of the lesson's cells that have been on the screen since Present began. */
export const presentedCells = signal<string[]>([]);
