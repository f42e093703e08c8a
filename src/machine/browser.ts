import { createPool, type WorkerMessage } from "./pool.ts";

export type { Run } from "./pool.ts";

export const { startRun, warmUp } = createPool((onMessage) => {
  const worker = new Worker(new URL("./browser-worker.ts", import.meta.url), { type: "module" });
  worker.onmessage = ({ data }: MessageEvent<WorkerMessage>) => onMessage(data);
  worker.onerror = () =>
    onMessage({ failure: "The sandbox could not be loaded. Check the connection, and try again." });
  return { post: (request) => worker.postMessage(request), end: () => worker.terminate() };
});
