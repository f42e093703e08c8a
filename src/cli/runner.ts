import { runnerOf } from "../exercises/exercise.ts";
import { startRun } from "../machine/node.ts";

export const runner = runnerOf(startRun);
