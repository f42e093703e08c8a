import deep from "@jitl/quickjs-wasmfile-release-asyncify/wasm?url";
import quick from "@jitl/quickjs-wasmfile-release-sync/wasm?url";
import { algorithms } from "./bundled-algorithms.ts";
import { enginesFrom } from "./typescript/engine/engine.ts";
import type { Order } from "./pool.ts";
import { server } from "./serve.ts";

const engines = enginesFrom(async (build) => {
  const response = await fetch({ quick, deep }[build]);
  if (!response.ok) throw new Error(`its engine could not be fetched (${response.status}).`);
  return new Uint8Array(await response.arrayBuffer());
});

const serve = server(engines, algorithms, (message, transfer) =>
  postMessage(message, { transfer }),
);

addEventListener("message", ({ data }: MessageEvent<Order>) => void serve(data));
