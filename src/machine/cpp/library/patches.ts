import { AS_GXX } from "./patches/as-gxx.ts";
import { CHECKS } from "./patches/checks.ts";
import { HEADER_ONLY } from "./patches/header-only.ts";
import { LINUX } from "./patches/linux.ts";

/** The edits that are made to the toolchain's own headers while they are precompiled. */
export const PATCHES = [...HEADER_ONLY, ...LINUX, ...CHECKS, ...AS_GXX];

/** The text of each patched file, by path. */
export function patchedFiles(read: (file: string) => string): Map<string, string> {
  const patched = new Map<string, string>();
  for (const { file, find, replace } of PATCHES) {
    const before = patched.get(file) ?? read(file);
    const after = before.replace(find, replace);
    if (after === before) throw new Error(`The patch ${String(find)} does not match ${file}.`);
    patched.set(file, after);
  }
  return patched;
}
