import { dateLosses } from "../../record/losses.ts";
import type { Shadow } from "./provenance.ts";
import type { Recording } from "./recording.ts";

/** The step at which each unreachable object was lost, by its id. */
export function findLosses({ heap, frames, hostFrame, tape }: Recording): Map<number, number> {
  const roots = [hostFrame];
  const generators = new Map<Shadow, Shadow>();
  for (const { shadow } of frames.stack) roots.push(shadow);
  for (const { shadow, generator } of frames.paused.values()) {
    if (generator) generators.set(generator, shadow);
    else roots.push(shadow);
  }

  const referencesOf = (shadow: Shadow): Shadow[] => [
    generators.get(shadow) ?? shadow,
    ...heap.referencesOf(shadow).map((code) => heap.objects[code >> 2] ?? shadow),
  ];
  const objects = heap.objects.filter((shadow): shadow is Shadow => shadow?.epoch === tape.epoch);
  const losses = new Map<number, number>();
  for (const [{ id, type }, step] of dateLosses(roots, objects, referencesOf)) {
    if (type !== "frame" && type !== "cell") losses.set(id, step);
  }
  return losses;
}
