import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { compileEngine } from "./engine/engine.ts";

export async function readEngine(): Promise<WebAssembly.Module> {
  const path = createRequire(import.meta.url).resolve("@jitl/quickjs-wasmfile-release-sync/wasm");
  return compileEngine(await readFile(path));
}
