import { cppPool, separateCppPool } from "./cpp/node.ts";
import { nodeThread } from "./node-thread.ts";
import { createPool, type Pool } from "./pool.ts";
import { languageOf } from "./request.ts";
import { runnerOf, type Runner } from "./runner.ts";

export type { Run } from "./pool.ts";

const spawn = nodeThread(new URL("./node-worker.ts", import.meta.url));
const typescriptPool = createPool(spawn);

export const { warmUp } = typescriptPool;

export const startRun: Pool["startRun"] = (request, onProgress) =>
  (languageOf(request) === "cpp" ? cppPool : typescriptPool).startRun(request, onProgress);

export const runner = runnerOf(startRun);

/**
 * A runner with workers of its own. Where many programs are each run many times, side by side, a
 * shared pool would have every worker compile and decode every one of them.
 */
export function separateRunner(): Runner {
  const pools = { typescript: createPool(spawn), cpp: separateCppPool() };
  return runnerOf((request) => pools[languageOf(request)].startRun(request));
}
