// @ts-check
export const NEEDED = "Node 24, or Node 22 from 22.23.4 on";

/**
 * Astro needs 22.23.4. Node 23 is past its end of life.
 *
 * @param {string} version
 */
export function isSuitable(version) {
  const [major, minor, patch] = version.replace(/^v/, "").split(".").map(Number);
  return major >= 24 || (major === 22 && (minor > 23 || (minor === 23 && patch >= 4)));
}
