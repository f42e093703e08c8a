import { readdirSync, readFileSync } from "node:fs";
import { join, relative, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { HEADERS } from "../library/headers.ts";
import { PATCHES, patchedFiles } from "../library/patches.ts";
import { LANGUAGE_FLAGS } from "./flags.ts";
import { runClang } from "./run-clang.ts";

const OWN_HEADERS = fileURLToPath(new URL("../library/include", import.meta.url));
const SEARCH_PATH = ["/stepbook", "/include/c++/v1", "/include/wasm32-wasip1", "/include"];

const FLAGS = [
  ...LANGUAGE_FLAGS,
  ...SEARCH_PATH.flatMap((folder) => ["-isystem", folder]),
  // With the headers' text inside it, a program needs no other file of the library.
  "-fmodules-embed-all-files",
  ..."-fno-pch-timestamp -fpch-instantiate-templates -emit-pch -x c++-header /library.h".split(" "),
];

function ownFiles(): [string, string][] {
  const paths = readdirSync(OWN_HEADERS, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name))
    .sort();
  return [
    ["/library.h", HEADERS.map((name) => `#include <${name}>\n`).join("")],
    ...paths.map((path): [string, string] => [
      `/stepbook/${relative(OWN_HEADERS, path).replaceAll(sep, "/")}`,
      readFileSync(path, "utf8"),
    ]),
  ];
}

/** All that decides the precompiled header, but for the toolchain itself. */
export function headerInputs(): string {
  const patches = PATCHES.map(({ file, find, replace }) => [file, String(find), replace]);
  return JSON.stringify([FLAGS, ownFiles(), patches]);
}

/** The toolchain's archive is a ustar file with short names only. */
function unpack(archive: Buffer): Map<string, Buffer> {
  const BLOCK = 512;
  const files = new Map<string, Buffer>();
  for (let at = 0; archive[at];) {
    const field = (from: number, to: number) =>
      archive.toString("utf8", at + from, at + to).split("\0")[0]!;
    const size = parseInt(field(124, 136), 8);
    const content = archive.subarray(at + BLOCK, at + BLOCK + size);
    if (field(156, 157) === "0") files.set(`/${field(0, 100)}`, content);
    at += BLOCK + Math.ceil(size / BLOCK) * BLOCK;
  }
  return files;
}

export async function precompile(module: WebAssembly.Module, archive: Buffer): Promise<Uint8Array> {
  const files = unpack(archive);
  const patched = patchedFiles((file) => files.get(`/include/${file}`)?.toString() ?? "");
  const run = await runClang(module, FLAGS, [
    ...files,
    ...[...patched].map(([file, text]): [string, string] => [`/include/${file}`, text]),
    ...ownFiles(),
  ]);
  if (!run.succeeded) throw new Error(`The C++ headers did not compile.\n${run.messages}`);
  return new Uint8Array(await run.output.arrayBuffer());
}
