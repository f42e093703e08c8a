import engineUrl from "@jitl/quickjs-wasmfile-release-sync/wasm?url";
import { algorithms } from "./bundled-algorithms.ts";
import type { WorkerMessage } from "./pool.ts";
import type { RunRequest } from "./request.ts";
import { serve } from "./serve.ts";

/** Not `compileStreaming`, which needs the server to know the file's MIME type. */
async function compileEngine(): Promise<WebAssembly.Module> {
  const response = await fetch(engineUrl);
  if (!response.ok) throw new Error(`its engine could not be fetched (${response.status}).`);
  return WebAssembly.compile(await response.arrayBuffer());
}

const post = (message: WorkerMessage, transfer: ArrayBuffer[] = []): void =>
  postMessage(message, { transfer });
const engine = compileEngine();

addEventListener(
  "message",
  ({ data }: MessageEvent<RunRequest>) => void serve(data, engine, algorithms, post),
);
