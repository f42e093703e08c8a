/** C++ in Node's workers. */
import { nodeThread } from "../node-thread.ts";
import { createPool } from "../pool.ts";
import { Remote } from "../remote.ts";
import type { NodeCompilerApi } from "./delivery/node-compiler-worker.ts";
import { sharedCompiler } from "./delivery/shared-compiler.ts";

const thread = (name: string) => nodeThread(new URL(`./delivery/${name}`, import.meta.url));
const worker = new Remote<NodeCompilerApi>(thread("node-compiler-worker.ts"));

export const compileInWorker = sharedCompiler({ worker, load: () => worker.call("load") });

export const cppPool = createPool(thread("node-run-worker.ts"), compileInWorker);
