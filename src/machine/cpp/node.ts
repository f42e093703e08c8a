/** C++ in Node's workers. */
import { nodeThread } from "../node-thread.ts";
import { createPool, type Pool } from "../pool.ts";
import { Remote } from "../remote.ts";
import type { NodeCompilerApi } from "./delivery/node-compiler-worker.ts";
import { sharedCompiler } from "./delivery/shared-compiler.ts";

const thread = (name: string) => nodeThread(new URL(`./delivery/${name}`, import.meta.url));

function compilerInWorker(isCached: boolean) {
  const worker = new Remote<NodeCompilerApi>(thread("node-compiler-worker.ts"));
  return sharedCompiler({ worker, load: () => worker.call("load", isCached) });
}

export const compileInWorker = compilerInWorker(true);

export const cppPool = createPool(thread("node-run-worker.ts"), compileInWorker);

/** With a compiler of its own, which leaves no program in the cache on the disk. */
export const separateCppPool = (): Pool =>
  createPool(thread("node-run-worker.ts"), compilerInWorker(false));
