import type { Chunk } from "../trace/log.ts";
import type { PackedOutcome } from "./copies.ts";
import type { Language } from "./language.ts";
import { isOutOfMemory } from "./out-of-memory.ts";
import { messageOf, type Post } from "./remote.ts";
import type { RunRequest } from "./request.ts";

/**
 * A chunk has a `program` only if that differs from the last one that its worker sent. After a
 * question, the run waits for the pool's answer.
 */
export type RunReport = { loaded: boolean } | { chunk: Chunk } | { question: unknown };

const NO_MEMORY =
  "This device does not have enough memory free to run the program. Your code is kept. Close other tabs and try again.";

export type MachineApi = {
  /** If nobody watches the trace as it grows, it comes in fewer, larger chunks. */
  run(request: RunRequest, isWatched: boolean): Promise<PackedOutcome>;
};

/** What the machine's worker offers, in a browser or in Node. */
export function machineApi(language: Language, post: Post<RunReport>): MachineApi {
  // Loading begins at once. If it fails, the first run hears of that.
  language.load().catch(() => {});
  let isLoaded = false;
  let sentProgram: Chunk["program"];

  function onChunk(chunk: Chunk): void {
    if (chunk.program === sentProgram) delete chunk.program;
    sentProgram = chunk.program ?? sentProgram;
    post({ report: { chunk } }, [chunk.log.buffer, chunk.steps.buffer]);
  }

  function setLoaded(loaded: boolean): void {
    if (loaded !== isLoaded) post({ report: { loaded } });
    isLoaded = loaded;
  }

  return {
    async run(request, isWatched) {
      try {
        // The clock covers compiling too. It starts again once the sandbox has been built.
        if (!isLoaded) await language.load().then(() => post({ report: { loaded: true } }));
        return await language.execute(request, {
          isWatched,
          onChunk,
          onStart: () => setLoaded(true),
          onRestart: () => setLoaded(false),
        });
      } catch (error) {
        const failure = `The sandbox failed: ${messageOf(error)}`;
        throw new Error(isOutOfMemory(error) ? NO_MEMORY : failure, { cause: error });
      }
    },
  };
}
