/** The site holds its own programs ready compiled, so that running one needs no compiler. */
import type { Compilation, SourceFiles } from "../compiler/compiler.ts";

/** For each program's `nameOf`, its file in `PUBLISHED_FOLDER`. */
export const PUBLISHED_LIST = "compiled.json";
export const PUBLISHED_FOLDER = "_astro/compiled/";

/** A published file is this, as gzipped JSON. */
export interface Published {
  key: string;
  compilation: Compilation;
}

/** A cell may show its file without the last line end. */
export const keyOf = (files: SourceFiles): string =>
  JSON.stringify(Object.entries(files).map(([name, text]) => [name, text.trimEnd()]));

/** FNV-1a. A page that came by plain http has no digests, and `Published.key` settles any doubt. */
export function nameOf(key: string): string {
  let hash = 0x811c9dc5;
  for (let at = 0; at < key.length; at++) hash = Math.imul(hash ^ key.charCodeAt(at), 0x01000193);
  return `${(hash >>> 0).toString(36)}-${key.length}`;
}

const NOT_LOADED = "This program could not be loaded. Check the connection, and try again.";

/** Looks among the programs of the site at `base`. It finds nothing for any other. */
export function publishedAt(
  base: string,
): (files: SourceFiles) => Promise<Compilation | undefined> {
  let list: Record<string, string> | undefined;
  const fetched = new Map<string, Published>();

  async function get(path: string, cache?: RequestCache): Promise<Response | undefined> {
    const response = await fetch(base + path, { cache });
    if (response.status >= 500) throw new Error(`The host answered ${response.status}.`);
    return response.ok ? response : undefined;
  }

  async function unpack(file: string): Promise<Published | undefined> {
    const body = (await get(PUBLISHED_FOLDER + file))?.body;
    return body
      ? new Response(body.pipeThrough(new DecompressionStream("gzip"))).json()
      : undefined;
  }

  return async (files) => {
    // With no connection there is no list, but the compiler may have been kept.
    list ??= await get(PUBLISHED_LIST, "no-cache")
      .then((response) => response?.json() ?? {})
      .catch(() => undefined);
    const key = keyOf(files);
    const file = list?.[nameOf(key)];
    if (!file) return undefined;
    const published =
      fetched.get(file) ??
      (await unpack(file).catch((cause: unknown) => {
        throw new Error(NOT_LOADED, { cause });
      }));
    if (published) fetched.set(file, published);
    return published?.key === key ? published.compilation : undefined;
  };
}
