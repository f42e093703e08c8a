import { createPool, type WorkerMessage } from "./pool.ts";

export type { Run } from "./pool.ts";

export const { startRun, warmUp } = createPool((onMessage) => {
  const worker = new Worker(new URL("./browser-worker.ts", import.meta.url), { type: "module" });
  const hear = (message: WorkerMessage): void => {
    // The page then looks for a new deployment, which would have removed the sandbox's files.
    if ("failure" in message) dispatchEvent(new Event("stepbook:load-failed"));
    onMessage(message);
  };
  worker.onmessage = ({ data }: MessageEvent<WorkerMessage>) => hear(data);
  worker.onerror = () =>
    hear({ failure: "The sandbox could not be loaded. Check the connection, and try again." });
  return { post: (order) => worker.postMessage(order), end: () => worker.terminate() };
});
