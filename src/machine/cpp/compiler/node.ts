import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { cachedFile } from "./cached-file.ts";
import { withFixedMemory, withStackPointer } from "./clang-binary.ts";
import { clangCompiler, type Toolchain } from "./clang-compiler.ts";
import type { Compiler } from "./compiler.ts";
import { withDiskCache } from "./disk-cache.ts";
import { headerInputs, precompile } from "./header/precompile.ts";
import { COMPILER_FOLDER } from "./source-folder.ts";

/** Most programs need 45 MB, and one that uses every container, with three types each, 90. */
const CLANG_MEMORY_BYTES = 128 * 2 ** 20;

/** The package exports only its bundle, which lies beside the files that we use. */
const readClangFile = (name: string) =>
  readFile(join(dirname(createRequire(import.meta.url).resolve("@yowasp/clang")), name));

/** The paths of Clang and of the precompiled header. Each is built if it is not in the cache. */
export async function toolchainFiles(): Promise<{ wasm: string; header: string }> {
  const version = await readClangFile("../package.json");
  const hash = (inputs: string) =>
    createHash("sha256").update(version).update(inputs).digest("hex").slice(0, 16);
  const readClang = async () => withStackPointer(await readClangFile("llvm.core.wasm"));
  const edits = await readFile(join(COMPILER_FOLDER, "clang-binary.ts"), "utf8");
  const wasm = await cachedFile(`clang-${hash(edits + CLANG_MEMORY_BYTES)}.wasm`, async () =>
    withFixedMemory(await readClang(), CLANG_MEMORY_BYTES),
  );
  const header = await cachedFile(`library-${hash(headerInputs())}.pch`, async () =>
    precompile(
      await WebAssembly.compile(await readClang()),
      await readClangFile("llvm-resources.tar"),
    ),
  );
  return { wasm, header };
}

async function readToolchain(): Promise<Toolchain> {
  const { wasm, header } = await toolchainFiles();
  return {
    module: await WebAssembly.compile(await readFile(wasm)),
    header: await readFile(header),
  };
}

/** It keeps no program on the disk. */
export const uncachedCompiler = (): Compiler => clangCompiler(readToolchain);

let compiler: Compiler | undefined;

/** One for the thread, as each would hold a Clang of its own. */
export function nodeCompiler(): Compiler {
  return (compiler ??= withDiskCache(uncachedCompiler()));
}
