import { Worker } from "node:worker_threads";
import { createPool } from "./pool.ts";

export type { Run } from "./pool.ts";

export const { startRun, warmUp } = createPool((onMessage) => {
  const worker = new Worker(new URL("./node-worker.ts", import.meta.url), {
    execArgv: ["--import", new URL("../node-loader.js", import.meta.url).href],
  });
  worker.on("message", onMessage);
  worker.on("error", (error: Error) =>
    onMessage({ failure: `The sandbox failed: ${error.message}` }),
  );
  return {
    post: (order) => worker.postMessage(order),
    end: () => void worker.terminate(),
    setBusy: (isBusy) => (isBusy ? worker.ref() : worker.unref()),
  };
});
