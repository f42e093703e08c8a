import type { Playback } from "../playback.ts";

/** By each player's element, so that a clicker can move it. */
export const playbacks = new WeakMap<Element, Playback>();

/** That of the last player in a cell. */
export const playbackIn = (cell: Element): Playback | undefined =>
  [cell, ...cell.querySelectorAll(".player")].flatMap((each) => playbacks.get(each) ?? []).at(-1);
