import { readdirSync, readFileSync } from "node:fs";
import { join, relative, sep } from "node:path";
import { HEADERS } from "../../library/headers.ts";
import { PATCHES, patchedFiles } from "../../library/patches.ts";
import { LANGUAGE_FLAGS } from "../flags.ts";
import { clangRunner } from "../run-clang.ts";
import { COMPILER_FOLDER } from "../source-folder.ts";
import { type Names, packHeader } from "./library-header.ts";
import { indexNames } from "./name-index.ts";
import { blankEmbeddedCode, shrinkSource } from "./shrink.ts";

const OWN_HEADERS = join(COMPILER_FOLDER, "../library/include");
const ownSource = (name: string) => readFileSync(join(COMPILER_FOLDER, "header", name), "utf8");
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
    [
      "/library.h",
      HEADERS.map((name) => `#include <${name}>\n`).join("") + ownSource("common-uses.h"),
    ],
    ...paths.map((path): [string, string] => [
      `/stepbook/${relative(OWN_HEADERS, path).replaceAll(sep, "/")}`,
      readFileSync(path, "utf8"),
    ]),
  ];
}

/** All that decides the precompiled header, but for the toolchain itself. */
export function headerInputs(): string {
  const patches = PATCHES.map(({ file, find, replace }) => [file, String(find), replace]);
  const tools = [
    "precompile.ts",
    "name-index.ts",
    "library-header.ts",
    "shrink.ts",
    "gxx-names.json",
  ];
  return JSON.stringify([FLAGS, ownFiles(), patches, tools.map(ownSource)]);
}

/** The headers in the toolchain's archive, which is a ustar file with short names only. */
function unpack(archive: Buffer): Map<string, string> {
  const BLOCK = 512;
  const files = new Map<string, string>();
  for (let at = 0; archive[at];) {
    const field = (from: number, to: number) =>
      archive.toString("utf8", at + from, at + to).split("\0")[0]!;
    const size = parseInt(field(124, 136), 8);
    const path = `/${field(0, 100)}`;
    if (field(156, 157) === "0" && path.startsWith("/include/"))
      files.set(path, field(BLOCK, BLOCK + size));
    at += BLOCK + Math.ceil(size / BLOCK) * BLOCK;
  }
  return files;
}

export function precompile(module: WebAssembly.Module, archive: Buffer): Uint8Array {
  const files = unpack(archive);
  const patched = patchedFiles((file) => files.get(`/include/${file}`) ?? "");
  for (const [file, text] of patched) files.set(`/include/${file}`, text);
  const disk = [...files, ...ownFiles()].map(([path, text]): [string, string] => [
    path,
    shrinkSource(text),
  ]);
  const { end, output, messages } = clangRunner(module)(FLAGS, disk);
  if (end !== "success") throw new Error(`The C++ headers did not compile (${end}).\n${messages}`);
  const header = Buffer.from(output);
  blankEmbeddedCode(header);
  return packHeader(header, {
    hashes: indexNames(header),
    gxx: JSON.parse(ownSource("gxx-names.json")) as Names["gxx"],
  });
}
