import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { cachedFile } from "./cached-file.ts";
import { clangCompiler } from "./clang-compiler.ts";
import type { Compiler } from "./compiler.ts";
import { headerInputs, precompile } from "./precompile.ts";

/** The package exports only its bundle, which lies beside the files that we use. */
const clangFile = (name: string) =>
  join(dirname(createRequire(import.meta.url).resolve("@yowasp/clang")), name);

let clang: Promise<WebAssembly.Module> | undefined;
const loadClang = () =>
  (clang ??= readFile(clangFile("llvm.core.wasm")).then((bytes) => WebAssembly.compile(bytes)));

/** The paths of Clang and of the precompiled header, which is built if it is not in the cache. */
export async function toolchainFiles(): Promise<{ wasm: string; header: string }> {
  const hash = createHash("sha256")
    .update(await readFile(clangFile("../package.json")))
    .update(headerInputs())
    .digest("hex");
  const header = await cachedFile(`library-${hash.slice(0, 16)}.pch`, async () =>
    precompile(await loadClang(), await readFile(clangFile("llvm-resources.tar"))),
  );
  return { wasm: clangFile("llvm.core.wasm"), header };
}

export function nodeCompiler(): Compiler {
  return clangCompiler(async () => {
    const { header } = await toolchainFiles();
    return { module: await loadClang(), header: await readFile(header) };
  });
}
