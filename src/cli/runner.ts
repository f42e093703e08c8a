import { runnerOf } from "../features/exercise/rules/exercise.ts";
import { startRun } from "../machine/node.ts";

export const runner = runnerOf(startRun);
