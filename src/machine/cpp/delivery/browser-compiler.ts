import { basePath } from "../../site-base.ts";
import { onCompilerStatus, tellCompilerStatus } from "../../compiler-status.ts";
import { isOutOfMemory } from "../../out-of-memory.ts";
import { Remote } from "../../remote.ts";
import { announceLoadFailure, webWorker } from "../../web-worker.ts";
import type { BrowserCompilerApi } from "./browser-compiler-worker.ts";
import { setCrashMark } from "./crash-mark.ts";
import { publishedAt } from "./published.ts";
import { sharedCompiler } from "./shared-compiler.ts";
import { compilerStore, downloadCompiler } from "./site-compiler.ts";

const NOT_LOADED = "The C++ compiler could not be started. Check the connection, and try again.";

const worker = new Remote<BrowserCompilerApi>(
  webWorker(
    () => new Worker(new URL("./browser-compiler-worker.ts", import.meta.url), { type: "module" }),
    NOT_LOADED,
  ),
);

/** Kept here, so that a worker which had to be ended does not take it along. */
let clang: WebAssembly.Module | undefined;

const clearCrashMark = (): void => setCrashMark(false);

async function start(wasm: Blob, header: Blob): Promise<void> {
  if (!clang) {
    clang = await worker.call("prepare", wasm);
    // Unpacking leaves much garbage, which would still be there during the first compile.
    worker.end();
  }
  await worker.call("load", clang, header);
}

async function load(signal: AbortSignal): Promise<void> {
  const { wasm, header } = await downloadCompiler({
    signal,
    onProgress: (progress) => tellCompilerStatus({ phase: "downloading", ...progress }),
  }).catch((error: unknown) => {
    if (!signal.aborted) announceLoadFailure();
    throw error;
  });
  tellCompilerStatus({ phase: "loading" });
  await start(wasm, header).catch(async (cause: Error) => {
    if (cause.message === NOT_LOADED || isOutOfMemory(cause)) throw cause;
    // A part may have been damaged where it was kept, and would fail in the same way for ever.
    await compilerStore().clear();
    const message = `The C++ compiler could not be started. Your code is kept. Try again, or in a newer browser. (${cause.message})`;
    throw new Error(message, { cause });
  });
}

onCompilerStatus((status) => {
  setCrashMark(status !== undefined && status.phase !== "downloading");
  // Leaving the page is no crash.
  addEventListener("pagehide", clearCrashMark);
});

const compileAfresh = sharedCompiler({ worker, load, onStatus: tellCompilerStatus });
const published = publishedAt(basePath());

export const compile: typeof compileAfresh = async (files, signal) => {
  const reply = await published(files);
  return reply ? { reply } : compileAfresh(files, signal);
};
