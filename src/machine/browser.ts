import { createPool } from "./pool.ts";
import { announceLoadFailure, webWorker } from "./web-worker.ts";

export type { Run } from "./pool.ts";

const spawn = webWorker(
  () => new Worker(new URL("./browser-worker.ts", import.meta.url), { type: "module" }),
  "The sandbox could not be loaded. Check the connection, and try again.",
);

export const { startRun, warmUp } = createPool((onReply, onFailure) =>
  spawn((reply) => {
    // The worker fetches its engine, and that can be missing too.
    if ("error" in reply) announceLoadFailure();
    onReply(reply);
  }, onFailure),
);
