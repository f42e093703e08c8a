import type { Snapshot } from "../model/snapshot.ts";
import type { Extent } from "./analysis.ts";
import type { Forest } from "./forest.ts";
import type { Form } from "./form.ts";
import { largest, type Point } from "./metrics.ts";
import type { NodeLabels } from "./node-labels.ts";

/** An object with a form and a position: within its group at first, and then in the picture. */
export interface Placement extends Point {
  extent: Extent;
  form: Form;
  /** Of a node of a list. */
  runsDown?: boolean;
  /** The steps at which that node is not linked in, and how far it then stands from its place. */
  aside?: Point & { steps: Set<number> };
}

export interface Structure {
  forest: Forest;
  /** The objects that have no place yet. */
  waiting: Map<number, Extent>;
  labels: NodeLabels;
  /** Every step of the run, or none if it is too long for that. */
  history: Snapshot[];
}

export const widthOf = (group: Placement[]): number =>
  largest(group.map(({ x, form }) => x + form.width));
export const heightOf = (group: Placement[]): number =>
  largest(group.map(({ y, form }) => y + form.height));
export const coexist = (a: Extent, b: Extent): boolean => a.from <= b.to && b.from <= a.to;

export function linkedTo(
  id: number,
  { forest, waiting }: Structure,
): { extent: Extent; link: number }[] {
  const links = forest.linksOf(id);
  return forest.childrenOf(id).flatMap(({ child, position }) => {
    const extent = waiting.get(child);
    const alike = links.includes(position) && forest.linksOf(child).length === links.length;
    return extent && alike ? [{ extent, link: links.indexOf(position) }] : [];
  });
}
