import deep from "@jitl/quickjs-wasmfile-release-asyncify/wasm?url";
import quick from "@jitl/quickjs-wasmfile-release-sync/wasm?url";
import { algorithms } from "./bundled-algorithms.ts";
import { machineApi } from "./serve.ts";
import { typescript } from "./typescript/index.ts";
import { postToPage, servePage } from "./web-worker.ts";

/** Where the site keeps the packages' files that a language may read. */
const ADDRESSES: Record<string, string> = {
  "@jitl/quickjs-wasmfile-release-asyncify/wasm": deep,
  "@jitl/quickjs-wasmfile-release-sync/wasm": quick,
};

async function fetchPackageFile(specifier: string): Promise<Uint8Array> {
  const response = await fetch(ADDRESSES[specifier]);
  if (!response.ok) throw new Error(`its engine could not be fetched (${response.status}).`);
  return new Uint8Array(await response.arrayBuffer());
}

servePage(machineApi(typescript(fetchPackageFile, algorithms), postToPage));
