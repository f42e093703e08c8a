import { servePage } from "../../web-worker.ts";
import { clangCompiler, type Toolchain } from "../compiler/clang-compiler.ts";
import type { CompileApi } from "./shared-compiler.ts";

/** The blobs are gzipped. */
export type BrowserCompilerApi = CompileApi & {
  prepare(clang: Blob): Promise<WebAssembly.Module>;
  load(clang: WebAssembly.Module, header: Blob): Promise<void>;
};

/** Into a buffer of the right size, as a `Response` would hold three copies at once. */
async function unpack(blob: Blob): Promise<Uint8Array<ArrayBuffer>> {
  // A gzip file ends with the length of its contents.
  const bytes = new Uint8Array(new DataView(await blob.slice(-4).arrayBuffer()).getUint32(0, true));
  let at = 0;
  const write = (chunk: Uint8Array): void => {
    bytes.set(chunk, at);
    at += chunk.length;
  };
  const stream = blob.stream().pipeThrough(new DecompressionStream("gzip"));
  await stream.pipeTo(new WritableStream({ write }));
  return bytes;
}

let toolchain: Toolchain;
const compiler = clangCompiler(() => Promise.resolve(toolchain));

servePage({
  prepare: async (clang) => WebAssembly.compile(await unpack(clang)),
  async load(module, header) {
    toolchain = { module, header: await unpack(header) };
  },
  compile: (files) => compiler.compile(files),
} satisfies BrowserCompilerApi);
