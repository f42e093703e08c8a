import { serve, type Call, type Post } from "../../remote.ts";
import { machineApi, type RunReport } from "../../serve.ts";
import type { Compilation, Compiler } from "../compiler/compiler.ts";
import { refusalOf } from "../compiler/refusal.ts";
import { cpp } from "../index.ts";

/** What a worker that runs C++ does with each message. It has no compiler, and asks its pool. */
export function serveCpp(post: Post<RunReport>): (call: Call) => void {
  let resume: ((compilation: Compilation) => void) | undefined;
  const compiler: Compiler = {
    load: () => Promise.resolve(),
    compile: (files) =>
      new Promise((resolve) => {
        const refusal = refusalOf(files);
        if (refusal) return resolve(refusal);
        resume = resolve;
        post({ report: { question: files } });
      }),
  };
  const handle = serve(machineApi(cpp(compiler), post), post);
  // Calls take turns, and the run whose turn it is waits for this one.
  return (call) => (call.name === "answer" ? resume?.(call.args[0] as Compilation) : handle(call));
}
