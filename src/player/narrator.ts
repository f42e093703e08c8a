import type { narrate } from "../trace/narration.ts";

let loaded: typeof narrate | undefined;

/** A component awaits this at build time, so that the first sentence is in the HTML. */
export async function loadNarrator(): Promise<typeof narrate> {
  loaded = (await import("../trace/narration.ts")).narrate;
  return loaded;
}

export function loadedNarrator(): typeof narrate | undefined {
  return loaded;
}
