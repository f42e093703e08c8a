import type { RunRequest } from "../../../machine/request.ts";
import { makeInput } from "../../../trace/inputs.ts";
import { seededRandom } from "../../../trace/random.ts";
import { TASKS, type TaskName } from "./tasks.ts";

const ABSENT_SHARE = 0.3;
/** Values that need fewer moves are dealt again, so that no round is done by luck. */
export const LEAST_MOVES = 3;
export const MAX_DEALS = 60;

/** The arguments for one round: different values, and for a search a target. */
export function deal(task: TaskName, size: number, seed: number): [number[], number?] {
  const random = seededRandom(seed);
  if (TASKS[task].move !== "probe") return [makeInput("random", size, random)];
  const values = makeInput("sorted", size + 1, random);
  const at = Math.floor(random() * values.length);
  const target = values[at];
  // One value too many was made, and the one to go is the target or its neighbour.
  values.splice(random() < ABSENT_SHARE ? at : (at + 1) % values.length, 1);
  return [values, target];
}

/** The run that judges a round. */
export function judgingRun(
  task: TaskName,
  program: Pick<RunRequest, "file" | "source">,
  args: ReturnType<typeof deal>,
): RunRequest {
  const { call: name } = TASKS[task];
  return { ...program, call: { name, args, input: 0, target: args.length > 1 ? 1 : undefined } };
}
