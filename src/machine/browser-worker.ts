import engineUrl from "@jitl/quickjs-wasmfile-release-sync/wasm?url";
import { algorithms } from "./bundled-algorithms.ts";
import { compileEngine } from "./engine/engine.ts";
import type { Order } from "./pool.ts";
import { server } from "./serve.ts";

/** Not `compileStreaming`, which needs the server to know the file's MIME type. */
async function fetchEngine(): Promise<WebAssembly.Module> {
  const response = await fetch(engineUrl);
  if (!response.ok) throw new Error(`its engine could not be fetched (${response.status}).`);
  return compileEngine(new Uint8Array(await response.arrayBuffer()));
}

const serve = server(fetchEngine(), algorithms, (message, transfer) =>
  postMessage(message, { transfer }),
);

addEventListener("message", ({ data }: MessageEvent<Order>) => void serve(data));
