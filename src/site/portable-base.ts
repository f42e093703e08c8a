import { createHash } from "node:crypto";

/**
 * Astro can build only for a path from the host's root. A portable site is built for this one, which
 * is then replaced. It is a digest that is written nowhere, so no lesson or program holds it.
 */
export const PORTABLE_BASE = `/${createHash("sha256").update("portable").digest("hex").slice(0, 32)}/`;
