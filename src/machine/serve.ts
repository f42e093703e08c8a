import type { Chunk } from "../trace/log.ts";
import { withAlgorithms, type Modules } from "./algorithm-modules.ts";
import type { Engines } from "./typescript/engine/engine.ts";
import { execute } from "./typescript/execute.ts";
import type { Order, WorkerMessage } from "./pool.ts";

/**
 * What a worker does with each order, in a browser or in Node. A check makes dozens of short runs,
 * to which messages are a large cost, so a run that nobody watches may need only one.
 */
export function server(
  engines: Engines,
  algorithms: Modules,
  post: (message: WorkerMessage, transfer: ArrayBuffer[]) => void,
): (order: Order) => Promise<void> {
  // Loading begins at once. If it fails, the first order hears of that.
  engines("quick").catch(() => {});
  let isLoaded = false;
  let sentProgram: Chunk["program"];

  function send(message: WorkerMessage, chunk?: Chunk): void {
    if (chunk?.program === sentProgram) delete chunk?.program;
    sentProgram = chunk?.program ?? sentProgram;
    post(message, chunk ? [chunk.log.buffer, chunk.steps.buffer] : []);
  }

  return async ({ request, isWatched }) => {
    let last: Chunk | undefined;
    try {
      // The clock covers compiling too. It starts again once the sandbox has been built.
      if (!isLoaded) await engines("quick").then(() => send({ loaded: true }));
      const outcome = await execute(withAlgorithms(request, algorithms), engines, {
        isWatched,
        onStart() {
          if (!isLoaded) send({ loaded: (isLoaded = true) });
        },
        onRestart: () => send({ loaded: (isLoaded = false) }),
        onChunk(chunk) {
          // Only the last has losses, and it can go with the outcome.
          if (chunk.losses) last = chunk;
          else send({ chunk }, chunk);
        },
      });
      send({ outcome, chunk: last }, last);
    } catch (error) {
      const cause = error instanceof Error ? error.message : String(error);
      send({ failure: `The sandbox failed: ${cause}` });
    }
  };
}
