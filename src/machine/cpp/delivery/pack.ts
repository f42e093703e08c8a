import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { promisify } from "node:util";
import { gzip } from "node:zlib";
import { cachedFile } from "../compiler/cached-file.ts";
import { toolchainFiles } from "../compiler/node.ts";
import { pathOf, type Manifest, type Part } from "./parts.ts";

const PART_BYTES = 2_000_000;

export interface PackedCompiler {
  manifest: Manifest;
  /** By their paths in the site. */
  files: Map<string, Uint8Array>;
}

const digest = (bytes: Uint8Array): string =>
  createHash("sha256").update(bytes).digest("hex").slice(0, 16);

/** Hosts seldom compress a file of this size or type, so the build does. */
async function gzipped(path: string): Promise<Uint8Array> {
  const bytes = await readFile(path);
  return readFile(await cachedFile(`${digest(bytes)}.gz`, () => promisify(gzip)(bytes)));
}

export function split(wasm: Uint8Array, header: Uint8Array, size = PART_BYTES): PackedCompiler {
  const files = new Map<string, Uint8Array>();
  const cut = (whole: Uint8Array): Part[] =>
    Array.from({ length: Math.ceil(whole.length / size) }, (_, index) => {
      const bytes = whole.subarray(index * size, (index + 1) * size);
      const part = { hash: digest(bytes), bytes: bytes.length };
      files.set(pathOf(part), bytes);
      return part;
    });
  return { manifest: { wasm: cut(wasm), header: cut(header) }, files };
}

/** Clang and the precompiled header, as the site serves them. */
export async function packCompiler(): Promise<PackedCompiler> {
  const { wasm, header } = await toolchainFiles();
  return split(...(await Promise.all([gzipped(wasm), gzipped(header)])));
}
