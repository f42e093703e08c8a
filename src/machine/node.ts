import { cppPool } from "./cpp/node.ts";
import { nodeThread } from "./node-thread.ts";
import { createPool, type Pool } from "./pool.ts";
import { languageOf } from "./request.ts";
import { runnerOf } from "./runner.ts";

export type { Run } from "./pool.ts";

const typescriptPool = createPool(nodeThread(new URL("./node-worker.ts", import.meta.url)));

export const { warmUp } = typescriptPool;

export const startRun: Pool["startRun"] = (request, onProgress) =>
  (languageOf(request) === "cpp" ? cppPool : typescriptPool).startRun(request, onProgress);

export const runner = runnerOf(startRun);
