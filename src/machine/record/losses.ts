/** An object, with the last step at which it was used or lost a reference. */
export interface Stamped {
  stamp: number;
}

/**
 * The step at which each unreachable object was lost, by the Merlin algorithm: an object dies at
 * the latest stamp of anything that still points to it. One pass at the end dates every death.
 */
export function dateLosses<Node extends Stamped>(
  roots: Node[],
  objects: Node[],
  referencesOf: (node: Node) => Node[],
): Map<Node, number> {
  const seen = new Set<Node>();
  const losses = new Map<Node, number>();
  function spread(from: Node, lostAt?: number): void {
    const pending = [from];
    for (let node = pending.pop(); node; node = pending.pop()) {
      if (seen.has(node)) continue;
      seen.add(node);
      if (lostAt !== undefined) losses.set(node, lostAt);
      for (const next of referencesOf(node)) pending.push(next);
    }
  }

  for (const root of roots) spread(root);
  const lost = objects.filter((node) => !seen.has(node));
  for (const latest of lost.sort((a, b) => b.stamp - a.stamp)) spread(latest, latest.stamp);
  return losses;
}
