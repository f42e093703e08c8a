import type { Shadow } from "./provenance.ts";
import type { Recording } from "./recording.ts";

/**
 * The step at which each unreachable object was lost, by the Merlin algorithm: an object dies at
 * the latest stamp of anything that still points to it. One pass at the end dates every death.
 */
export function findLosses({ heap, frames, hostFrame, tape }: Recording): Map<number, number> {
  const roots = [hostFrame];
  const generators = new Map<Shadow, Shadow>();
  for (const { shadow } of frames.stack) roots.push(shadow);
  for (const { shadow, generator } of frames.paused.values()) {
    if (generator) generators.set(generator, shadow);
    else roots.push(shadow);
  }

  const seen = new Set<Shadow>();
  function spread(from: Shadow, visit?: (shadow: Shadow) => void): void {
    const pending = [from];
    for (let shadow = pending.pop(); shadow; shadow = pending.pop()) {
      if (seen.has(shadow)) continue;
      seen.add(shadow);
      if (shadow.type !== "frame") visit?.(shadow);
      pending.push(generators.get(shadow) ?? shadow);
      for (const code of heap.referencesOf(shadow)) pending.push(heap.objects[code >> 2] ?? shadow);
    }
  }

  for (const root of roots) spread(root);
  const losses = new Map<number, number>();
  const lost = heap.objects.filter(
    (shadow): shadow is Shadow => shadow?.epoch === tape.epoch && !seen.has(shadow),
  );
  for (const latest of lost.sort((a, b) => b.stamp - a.stamp)) {
    spread(latest, ({ id, type }) => type !== "cell" && losses.set(id, latest.stamp));
  }
  return losses;
}
