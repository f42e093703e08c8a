import { Worker } from "node:worker_threads";
import { createPool } from "./pool.ts";
import { runnerOf } from "./runner.ts";

export type { Run } from "./pool.ts";

export const { startRun, warmUp } = createPool((onReply, onFailure) => {
  const worker = new Worker(new URL("./node-worker.ts", import.meta.url), {
    execArgv: ["--import", new URL("../node-loader.js", import.meta.url).href],
  });
  worker.on("message", onReply);
  worker.on("error", (error: Error) => onFailure(`The sandbox failed: ${error.message}`));
  return {
    post: (call) => worker.postMessage(call),
    end: () => void worker.terminate(),
    setBusy: (isBusy) => (isBusy ? worker.ref() : worker.unref()),
  };
});

export const runner = runnerOf(startRun);
