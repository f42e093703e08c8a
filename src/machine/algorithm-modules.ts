import type { RunRequest } from "./request.ts";

const REGION_MARKER = /^[ \t]*\/\/\s*#(end)?region\b.*\r?\n?/gm;

/** Lets a program import `src/algorithms`. `texts` is keyed by any path that ends in the file's name. */
export function withAlgorithms(request: RunRequest, texts: Record<string, string>): RunRequest {
  const modules: Record<string, string> = {};
  for (const [path, text] of Object.entries(texts)) {
    // Readers see these files without their markers, and line numbers must agree.
    modules[`algorithms/${path.split("/").at(-1)}`] = text.replace(REGION_MARKER, "");
  }
  return { ...request, modules: { ...modules, ...request.modules } };
}
