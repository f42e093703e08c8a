/** The build's side of published.ts. */
import { createHash } from "node:crypto";
import { gzipSync } from "node:zlib";
import { languageOf, type RunRequest } from "../../request.ts";
import type { SourceFiles } from "../compiler/compiler.ts";
import { nodeCompiler } from "../compiler/node.ts";
import { filesOf } from "../executable.ts";
import { keyOf, nameOf, PUBLISHED_FOLDER, PUBLISHED_LIST, type Published } from "./published.ts";

/** Pages are drawn by a bundled copy of this module, and the site is written by the original. */
const shared = globalThis as { stepbookPublished?: Map<string, SourceFiles> };
const programs = (shared.stepbookPublished ??= new Map());

/** Lets readers run this C++, with any call or input, without the compiler. It becomes public. */
export function publishProgram(request: RunRequest): void {
  if (languageOf(request) !== "cpp") return;
  const files = filesOf(request);
  programs.set(keyOf(files), files);
}

/** Without what the interpreter never reads: comments, attribute groups and the target. */
export const stripped = (ir: string): string =>
  ir
    .replace(/^(;|attributes #|source_filename|target ).*\n/gm, "")
    .replace(/^([-\w.$]+:) +; preds = .*$/gm, "$1");

const packed = new Map<string, Buffer>();

async function pack(key: string, files: SourceFiles): Promise<Buffer> {
  const { modules, ...rest } = await nodeCompiler().compile(files);
  const published: Published = { key, compilation: { ...rest, modules: modules.map(stripped) } };
  return gzipSync(JSON.stringify(published));
}

/** The programs published so far, and their list, by path in the site. */
export async function publishedFiles(): Promise<Map<string, Uint8Array>> {
  const site = new Map<string, Uint8Array>();
  const list: Record<string, string> = {};
  for (const key of [...programs.keys()].sort()) {
    const bytes = packed.get(key) ?? (await pack(key, programs.get(key)!));
    packed.set(key, bytes);
    // Not `.gz`, which some hosts would have the browser unpack.
    const file = `${createHash("sha256").update(bytes).digest("hex").slice(0, 16)}.bin`;
    list[nameOf(key)] = file;
    site.set(PUBLISHED_FOLDER + file, bytes);
  }
  return site.set(PUBLISHED_LIST, Buffer.from(JSON.stringify(list)));
}
