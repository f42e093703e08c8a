import type { Outcome } from "../trace/outcome.ts";
import { LogWithMoves } from "../trace/log-with-moves.ts";
import { Trace } from "../trace/trace.ts";
import { withAlgorithms } from "./algorithm-modules.ts";
import { algorithms } from "./bundled-algorithms.ts";
import { unpack } from "./copies.ts";
import { engines } from "./typescript/engine/files.ts";
import { execute } from "./typescript/execute.ts";
import type { RunRequest } from "./request.ts";

/** Runs take turns. Begun together, each would find no spare sandbox, and build its own. */
let latest: Promise<unknown> = Promise.resolve();

/** Runs a program in this thread, for the build and for tests. Nothing can stop it from outside. */
export async function run(request: RunRequest): Promise<{ trace: Trace; outcome: Outcome }> {
  const trace = new Trace(new LogWithMoves());
  const turn = latest.then(() =>
    execute(withAlgorithms(request, algorithms), engines, {
      onChunk: (chunk) => trace.append(chunk),
    }),
  );
  latest = turn.catch(() => undefined);
  trace.outcome = unpack(await turn);
  return { trace, outcome: trace.outcome };
}
