import { readFileSync } from "node:fs";
import { plan, type Settings } from "../../../../src/player/views/memory/layout/plan.ts";
import type { SceneBox } from "../../../../src/player/views/memory/layout/arrows.ts";
import type { Scene } from "../../../../src/player/views/memory/layout/scene.ts";
import { run } from "../../../../src/machine/run.ts";
import type { Trace } from "../../../../src/trace/trace.ts";

export const WIDE: Settings = { breadth: "wide", addresses: false, more: false };
export const NARROW: Settings = { ...WIDE, breadth: "narrow" };

export const program = (name: string): string =>
  readFileSync(new URL(`../../../browser/lessons/memory/${name}.ts`, import.meta.url), "utf8");

export async function traceOf(source: string): Promise<Trace> {
  const { trace, outcome } = await run({ source });
  const broken = outcome.problems.find(({ kind }) => kind === "syntax" || kind === "exception");
  if (broken) throw new Error(broken.message);
  return trace;
}

export async function scenesOf(source: string, settings = WIDE): Promise<Scene[]> {
  const trace = await traceOf(source);
  const at = plan(trace, settings);
  return Array.from({ length: trace.steps + 1 }, (_, step) => at(step));
}

export async function lastScene(source: string, settings = WIDE): Promise<Scene> {
  const trace = await traceOf(source);
  return plan(trace, settings)(trace.steps);
}

export const objectsIn = (scene: Scene): SceneBox[] =>
  scene.boxes.filter(({ box }) => box.kind !== "frame");

/** The one object that has a cell with this text. */
export function holding(scene: Scene, text: string): SceneBox {
  const found = objectsIn(scene).filter(({ box }) => box.cells.some((cell) => cell.text === text));
  if (found.length !== 1) throw new Error(`${found.length} objects hold ${text}.`);
  return found[0];
}
