import { execute } from "./execute.ts";
import { withAlgorithms, type Modules } from "./algorithm-modules.ts";
import type { WorkerMessage } from "./pool.ts";
import type { RunRequest } from "./request.ts";

/** What a worker does with a request, in a browser or in Node. */
export async function serve(
  request: RunRequest,
  engine: Promise<WebAssembly.Module>,
  algorithms: Modules,
  post: (message: WorkerMessage, transfer?: ArrayBuffer[]) => void,
): Promise<void> {
  try {
    const module = await engine;
    const outcome = await execute(
      withAlgorithms(request, algorithms),
      module,
      (chunk) => {
        post({ chunk }, [chunk.log.buffer, chunk.steps.buffer]);
      },
      () => post({ started: true }),
    );
    post({ outcome });
  } catch (error) {
    post({
      failure: `The sandbox failed: ${error instanceof Error ? error.message : String(error)}`,
    });
  }
}
