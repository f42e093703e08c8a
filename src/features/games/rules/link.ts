/**
 * The token in a class link: "1." and then, in base64url, a checksum and some JSON scrambled with
 * it. That keeps the secret from a glance and catches a link that was cut off. It is no cipher.
 * Links are handed out, so the arithmetic of version 1 can never change.
 */
const VERSION = "1.";
const MAX_TOKEN_LENGTH = 4000;

/** FNV-1a. */
function checksum(bytes: Uint8Array): number {
  return bytes.reduce((hash, byte) => Math.imul(hash ^ byte, 0x01000193), 0x811c9dc5) >>> 0;
}

function scramble(bytes: Uint8Array, seed: number): Uint8Array {
  let state = seed;
  return bytes.map((byte) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return byte ^ (state >>> 24);
  });
}

export function writeToken(fields: unknown[]): string {
  const plain = new TextEncoder().encode(JSON.stringify(fields));
  const sum = checksum(plain);
  const bytes = [sum >>> 24, sum >>> 16, sum >>> 8, sum, ...scramble(plain, sum)];
  const base64 = btoa(String.fromCharCode(...bytes.map((byte) => byte & 0xff)));
  return VERSION + base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** A short name for a token, which gives nothing away: the characters that hold its checksum. */
export function nameOfToken(token: string): string {
  return token.slice(VERSION.length, VERSION.length + 6);
}

/** The fields that were written, still to be checked, or `undefined` if the token is damaged. */
export function readToken(token: string): unknown[] | undefined {
  if (!token.startsWith(VERSION) || token.length > MAX_TOKEN_LENGTH) return undefined;
  try {
    const base64 = token.slice(VERSION.length).replaceAll("-", "+").replaceAll("_", "/");
    const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
    const sum = new DataView(bytes.buffer).getUint32(0);
    const plain = scramble(bytes.subarray(4), sum);
    if (checksum(plain) !== sum) return undefined;
    const fields: unknown = JSON.parse(new TextDecoder().decode(plain));
    return Array.isArray(fields) ? fields : undefined;
  } catch {
    return undefined;
  }
}
