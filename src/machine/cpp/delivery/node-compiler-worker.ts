import { parentPort } from "node:worker_threads";
import { postToParent } from "../../node-thread.ts";
import { serve } from "../../remote.ts";
import { nodeCompiler, uncachedCompiler } from "../compiler/node.ts";
import type { CompileApi } from "./shared-compiler.ts";

export type NodeCompilerApi = CompileApi & { load(isCached: boolean): Promise<void> };

let compiler = nodeCompiler();
const api: NodeCompilerApi = {
  async load(isCached) {
    if (!isCached) compiler = uncachedCompiler();
    await compiler.load();
  },
  compile: (files) => compiler.compile(files),
};
parentPort?.on("message", serve(api, postToParent));
