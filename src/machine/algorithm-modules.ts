import type { RunRequest } from "./request.ts";

const MARKER = /^[ \t]*\/\/\s*#(region|endregion|say)\b.*\r?\n?/gm;

export type Modules = Record<string, string>;

/** The files of `src/algorithms`, from texts keyed by any path that ends in the file's name. */
export function algorithmModules(texts: Record<string, string>): Modules {
  const modules: Modules = {};
  for (const [path, text] of Object.entries(texts)) {
    // Readers see these files without their markers, and line numbers must agree.
    modules[`algorithms/${path.split("/").at(-1)}`] = text.replace(MARKER, "");
  }
  return modules;
}

export function withAlgorithms(request: RunRequest, algorithms: Modules): RunRequest {
  return { ...request, modules: { ...algorithms, ...request.modules } };
}
