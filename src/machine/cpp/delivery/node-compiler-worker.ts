import { parentPort } from "node:worker_threads";
import { postToParent } from "../../node-thread.ts";
import { serve } from "../../remote.ts";
import { nodeCompiler } from "../compiler/node.ts";
import type { CompileApi } from "./shared-compiler.ts";

export type NodeCompilerApi = CompileApi & { load(): Promise<void> };

const compiler = nodeCompiler();
const api: NodeCompilerApi = {
  load: async () => void (await compiler.load()),
  compile: (files) => compiler.compile(files),
};
parentPort?.on("message", serve(api, postToParent));
