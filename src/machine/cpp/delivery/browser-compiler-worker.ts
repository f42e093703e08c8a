import { servePage } from "../../web-worker.ts";
import { clangCompiler, type Toolchain } from "../compiler/clang-compiler.ts";
import type { CompileApi } from "./shared-compiler.ts";

export type BrowserCompilerApi = CompileApi & {
  /** The blobs are gzipped. Gives the module back, so that it can outlive this worker. */
  load(clang: Blob | WebAssembly.Module, header: Blob): Promise<WebAssembly.Module>;
};

function unpacked(blob: Blob, type: string): Response {
  const stream = blob.stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(stream, { headers: { "Content-Type": type } });
}

let toolchain: Toolchain;
const compiler = clangCompiler(() => Promise.resolve(toolchain));

servePage({
  async load(clang, header) {
    const module =
      clang instanceof Blob
        ? await WebAssembly.compileStreaming(unpacked(clang, "application/wasm"))
        : clang;
    const bytes = await unpacked(header, "application/octet-stream").arrayBuffer();
    toolchain = { module, header: new Uint8Array(bytes) };
    return module;
  },
  compile: (files) => compiler.compile(files),
} satisfies BrowserCompilerApi);
