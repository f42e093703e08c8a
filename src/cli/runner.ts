import type { Runner } from "../exercises/exercise.ts";
import { startRun } from "../machine/node.ts";

export const runner: Runner = async (request) => {
  const { trace, done } = startRun(request);
  return { trace, outcome: await done };
};
