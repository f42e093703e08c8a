/** Both ends of `remote.ts` in Node. */
import { parentPort, Worker } from "node:worker_threads";
import type { Post, Spawn } from "./remote.ts";

export function nodeThread(script: URL): Spawn {
  return (onReply, onFailure) => {
    const worker = new Worker(script, {
      execArgv: ["--import", new URL("../node-loader.js", import.meta.url).href],
    });
    worker.on("message", onReply);
    worker.on("error", (error: Error) => onFailure(`The sandbox failed: ${error.message}`));
    return {
      post: (call) => worker.postMessage(call),
      end: () => void worker.terminate(),
      setBusy: (isBusy) => (isBusy ? worker.ref() : worker.unref()),
    };
  };
}

export const postToParent: Post<unknown> = (reply, transfer) =>
  parentPort?.postMessage(reply, transfer);
